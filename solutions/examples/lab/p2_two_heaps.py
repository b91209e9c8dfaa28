"""Two heaps: take one from either, or from both
2 つの山の片方または両方から 1 個ずつ取る"""

from solutions.games import Solver, tabulate


# Every position one move away.
def moves(heaps: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = heaps
    options = [(x - 1, y), (x, y - 1), (x - 1, y - 1)]
    return [after for after in options if min(after) >= 0]


# Your rule, to be checked against the table.
def guess(heaps: tuple[int, int]) -> bool:
    return sum(heaps) % 2 == 1


solver = Solver(moves)
table = tabulate(solver.wins, range(10), range(10), moves=moves)

# For the proof check: positions too large to search.
large = [(1000 + i, 3000 + j) for i in range(5) for j in range(5)]


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[tuple[int, int]]:
    return list(table.values)


def write(heaps: tuple[int, int]) -> str:
    x, y = heaps
    return f"{x} {y}\n"


def answer(heaps: tuple[int, int]) -> str:
    return "First" if solver.wins(heaps) else "Second"

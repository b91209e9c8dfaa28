"""One heap: take 1, 3 or 4
1 つの山から 1, 3, 4 個取る"""

from solutions.games import Solver, tabulate


# Every position one move away.
def moves(heap: int) -> list[int]:
    return [heap - take for take in (1, 3, 4) if take <= heap]


# Your rule, to be checked against the table.
def guess(heap: int) -> bool:
    return heap % 7 != 0


solver = Solver(moves)
table = tabulate(solver.wins, range(60), wrap=10)

# For the proof check: positions too large to search.
large = range(10**6, 10**6 + 50)


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[int]:
    return list(table.values)


def write(heap: int) -> str:
    return f"{heap}\n"


def answer(heap: int) -> str:
    return "First" if solver.wins(heap) else "Second"

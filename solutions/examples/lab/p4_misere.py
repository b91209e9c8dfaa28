"""The last move loses: take 1, 2 or 3
最後に取ると負け：1, 2, 3 個取る"""

from solutions.games import Solver, tabulate


# Every position one move away.
def moves(heap: int) -> list[int]:
    return [heap - take for take in (1, 2, 3) if take <= heap]


# Your rule, to be checked against the table.
def guess(heap: int) -> bool:
    return heap % 4 == 0


solver = Solver(moves, misere=True)
table = tabulate(solver.wins, range(40), wrap=8)

# For the proof check: positions too large to search.
large = range(10**6, 10**6 + 50)


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[int]:
    return list(table.values)


def write(heap: int) -> str:
    return f"{heap}\n"


def answer(heap: int) -> str:
    return "First" if solver.wins(heap) else "Second"

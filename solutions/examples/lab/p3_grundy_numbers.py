"""Grundy numbers: Nim with two heaps
Grundy 数：2 山のニム"""

from solutions.games import Solver, tabulate


# Every position one move away.
def moves(heaps: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = heaps
    return [(less, y) for less in range(x)] + [(x, less) for less in range(y)]


# Your rule, to be checked against the table.
def guess(heaps: tuple[int, int]) -> int:
    x, y = heaps
    return abs(x - y)


solver = Solver(moves)
table = tabulate(solver.grundy, range(10), range(10), moves=moves)

# For the proof check: positions too large to search.
large = [(300, 500), (512, 511), (777, 777)]


# For the stress test: the cases, the input of each, and the right output.
def tiny() -> list[tuple[int, int]]:
    return list(table.values)


def write(heaps: tuple[int, int]) -> str:
    x, y = heaps
    return f"{x} {y}\n"


def answer(heaps: tuple[int, int]) -> str:
    return "First" if solver.wins(heaps) else "Second"

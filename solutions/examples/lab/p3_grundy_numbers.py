"""Grundy numbers: Nim with two heaps
Grundy 数：2 山のニム"""

from solutions.games import Solver, tabulate


def moves(heaps: tuple[int, int]) -> list[tuple[int, int]]:
    x, y = heaps
    return [(less, y) for less in range(x)] + [(x, less) for less in range(y)]


def guess(heaps: tuple[int, int]) -> int:
    x, y = heaps
    return abs(x - y)


table = tabulate(Solver(moves).grundy, range(10), range(10), moves=moves)

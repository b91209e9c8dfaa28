"""One heap: take 1, 3 or 4
1 つの山から 1, 3, 4 個取る"""

from solutions.games import Solver, tabulate


def moves(heap: int) -> list[int]:
    return [heap - take for take in (1, 3, 4) if take <= heap]


def guess(heap: int) -> bool:
    return heap % 7 != 0


table = tabulate(Solver(moves).wins, range(60), wrap=10)

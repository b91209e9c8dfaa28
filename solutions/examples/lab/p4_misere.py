"""The last move loses: take 1, 2 or 3
最後に取ると負け：1, 2, 3 個取る"""

from solutions.games import Solver, tabulate


def moves(heap: int) -> list[int]:
    return [heap - take for take in (1, 2, 3) if take <= heap]


def guess(heap: int) -> bool:
    return heap % 4 == 0


table = tabulate(Solver(moves, misere=True).wins, range(40), wrap=8)

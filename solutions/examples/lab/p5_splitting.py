"""A move splits the game: knock down one or two pins
ゲームが分かれる手：ピンを 1 本か 2 本倒す"""

from solutions.games import SplitSolver, tabulate


def moves(pins: int) -> list[tuple[int, int]]:
    return [(left, pins - hit - left) for hit in (1, 2) for left in range(pins - hit + 1)]


def guess(pins: int) -> int:
    return pins % 4


table = tabulate(SplitSolver(moves).grundy, range(180), wrap=12)

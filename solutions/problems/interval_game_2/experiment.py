from functools import partial

from solutions.games import Solver, show, tabulate
from solutions.problems.interval_game_2.rules import moves

intervals = [(1, 2), (2, 3), (1, 3), (2, 5), (3, 5), (4, 6), (5, 7), (6, 8)]


def grundy(bounds: tuple[int, int]) -> int:
    """A plain search, with only the intervals inside [l, r)."""
    right, left = bounds
    inside = tuple((start, end) for start, end in intervals if left <= start and end <= right)
    return Solver(partial(moves, inside)).grundy(frozenset())


show(tabulate(grundy, range(1, 9), range(1, 9), names=("r", "l"), where=lambda cell: cell[0] >= cell[1]))

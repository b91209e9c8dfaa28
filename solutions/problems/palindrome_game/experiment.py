from functools import partial

from solutions.games import show, tabulate
from solutions.problems.palindrome_game.rules import SOLVER


def lead(middle: str, counts: tuple[int, int]) -> int:
    p, m = counts
    s = "0" * m + "0" * p + middle + "0" * p + "1" * m
    return SOLVER.score((s, False))


for middle in "10":
    show(tabulate(partial(lead, middle), range(3), range(4), names=("p", "m"), plain=True))

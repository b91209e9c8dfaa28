from functools import cache

from solutions.games import Game, show, tabulate
from solutions.problems.cutcake.rules import Cake, cuts


@cache
def value(cake: Cake) -> Game:
    left, right = ([value(a) + value(b) for a, b in cuts(cake, by_left)] for by_left in (True, False))
    return Game(left, right)


show(tabulate(lambda at: str(value((at[1], at[0]))), range(1, 13), range(1, 10), names=("W", "H"), plain=True))

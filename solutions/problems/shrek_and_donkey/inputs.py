"""The larger inputs. Close hands matter most: with a far larger hand, a player's chance hardly depends on the DP."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.shrek_and_donkey.rules import Hands

MOST = 1000


def mid_size(rng: Random) -> Iterator[Hands]:
    for few in (0, 1, 2, 7):
        yield from [(few, MOST), (MOST, few)]
    for m in ladder(rng, 26, 200, 8):
        yield m, m + rng.randint(-3, 3)


LARGEST = {
    "full_hands": lambda rng: (MOST, MOST),
    "few_cards": lambda rng: (100, MOST),
    "many_cards": lambda rng: (MOST, 99),
}

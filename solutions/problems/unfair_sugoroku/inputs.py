"""Unfair Sugoroku's larger inputs. Most are close races: a hopeless one has the answer 0 or 1."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.unfair_sugoroku.rules import Case

MOST = 100


def mid_size(rng: Random) -> Iterator[Case]:
    yield from [(MOST, 1, 1, 1, 1), (MOST, 1, 2, 1, 1), (MOST, 99, 99, 10, 10), (MOST, 1, 99, 10, 1)]
    yield from [(MOST, 1, 90, 10, 1), (MOST, 90, 1, 1, 10), (MOST, 90, 99, 10, 3), (MOST, 89, 99, 10, 3)]
    for n in ladder(rng, 11, 70, 16):
        yield n, rng.randint(1, n // 3), rng.randint(1, n // 3), rng.randint(2, 10), rng.randint(2, 10)


LARGEST = {
    "largest_dice": lambda rng: (MOST, 1, 1, 10, 10),
    "unequal_dice": lambda rng: (MOST, 2, 1, 7, 9),
    "coins": lambda rng: (MOST, 1, 1, 2, 2),
}

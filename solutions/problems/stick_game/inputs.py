"""Stick Game's larger inputs. With odd amounts only, every other position is losing, which is the most there can be."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.stick_game.rules import Sticks, random_amounts

MOST, AMOUNTS = 10**6, 100


def mid_size(rng: Random) -> Iterator[Sticks]:
    yield from [Sticks(1000, (1000, 1)), Sticks(2**16 + 9, (2**16 + 2, 1)), Sticks(300, tuple(range(AMOUNTS, 0, -1)))]
    for n in ladder(rng, 200, 5000, 24):
        count = any_magnitude(rng, 2, AMOUNTS)
        yield Sticks(n, random_amounts(rng, count, range(2, any_magnitude(rng, count, n) + 1)))


LARGEST = {
    "consecutive_amounts": lambda rng: Sticks(MOST, tuple(range(1, AMOUNTS + 1))),
    "huge_amounts": lambda rng: Sticks(MOST, (MOST, 2**19 + 2, 1)),
    "odd_amounts": lambda rng: Sticks(MOST, tuple(range(1, 2 * AMOUNTS, 2))),
    "scattered_odd_amounts": lambda rng: Sticks(MOST, random_amounts(rng, AMOUNTS, range(3, 5000, 2))),
}

"""Harlequin's larger inputs. A position is lost when every count is even, so one odd count decides."""

from collections.abc import Iterator
from random import Random

from solutions.problems.harlequin.rules import Apples
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder

COLOURS, MOST = 10**5, 10**9


def all_even(rng: Random, colours: int, most: int = MOST) -> Apples:
    return tuple(2 * half for half in random_list(rng, colours, 1, most // 2))


def odd_at(apples: Apples, *places: int) -> Apples:
    counts = list(apples)
    for place in places:
        counts[place] -= 1
    return tuple(counts)


def mid_size(rng: Random) -> Iterator[Apples]:
    yield from [(MOST,), (MOST - 1,), (MOST, MOST), (MOST - 1, MOST - 1), (2**24 + 1,), (2**29,), (2**29 + 1,)]
    for step, colours in enumerate(ladder(rng, 5, 5000, 14)):
        lost = all_even(rng, colours, any_magnitude(rng, 8, MOST))
        yield lost
        yield odd_at(lost, *[[-1], [0], [colours // 2], [-2, -1]][step % 4])
    yield from [(1,) * 256, (2,) * 255]


LARGEST = {
    "all_even": lambda rng: all_even(rng, COLOURS),
    "last_one_odd": lambda rng: odd_at(all_even(rng, COLOURS), -1),
    "odd_counts_fill_16_bits": lambda rng: odd_at((MOST,) * COLOURS, *range(2**16)),
}

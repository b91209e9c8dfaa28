"""Deque's larger inputs. The lead is largest where large and small numbers alternate."""

from collections.abc import Iterator
from random import Random

from solutions.problems.deque.rules import Row
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

LENGTH, MOST = 3000, 10**9


def alternating(rng: Random, length: int, first_large: int) -> Row:
    """Large numbers at every other place, from place 0 or 1, and small ones between."""
    return tuple(MOST - rng.randrange(9) if i % 2 == first_large else rng.randint(1, 9) for i in range(length))


def mid_size(rng: Random) -> Iterator[Row]:
    yield from [(MOST,), (MOST, 1), (1, MOST, 1), (MOST - 1, MOST), (MOST,) * 64, (1,) * 65]
    yield tuple(rng.sample(single_bits(1, MOST), 30))
    for length in (5, 6, 11, 100, 257):
        yield from (alternating(rng, length, 0), alternating(rng, length, 1))
    for step, length in enumerate(ladder(rng, 11, 400, 20)):
        yield random_list(rng, length, 1, any_magnitude(rng, 2, MOST))
        ordered = tuple(sorted(random_list(rng, length, 1, MOST)))
        yield [
            tuple(any_magnitude(rng, 1, MOST) for _ in range(length)),
            random_list(rng, length, MOST - 9, MOST),
            ordered[::2] + ordered[1::2][::-1],
            ordered[::2][::-1] + ordered[1::2],
            ordered[:: rng.choice((1, -1))],
        ][step % 5]
    yield random_list(rng, 1025, 1, MOST)


LARGEST = {
    "uniform": lambda rng: random_list(rng, LENGTH, 1, MOST),
    "second_gets_the_large": lambda rng: alternating(rng, LENGTH - 1, 1),
    "alternating": lambda rng: alternating(rng, LENGTH, 1),
    "all_equal": lambda rng: (MOST,) * LENGTH,
}

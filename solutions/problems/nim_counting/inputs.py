"""Nim Counting's larger inputs. An odd number of sizes makes every signed count odd, so that many are 1."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.nim_counting.rules import Choices

MOST_PILES, LIMIT = 2 * 10**5, 2**16


def some_sizes(rng: Random, most_piles: int, count: int, limit: int) -> Choices:
    return Choices(most_piles, tuple(rng.sample(range(1, limit), count)))


def mid_size(rng: Random) -> Iterator[Choices]:
    for limit in ladder(rng, 4, 2**11, 24):
        yield some_sizes(rng, any_magnitude(rng, 2, MOST_PILES), any_magnitude(rng, 1, limit - 1), limit)
    yield from (Choices(n, (1,)) for n in (1, MOST_PILES - 1, MOST_PILES))
    # The last size alone needs a longer table.
    yield from (Choices(77, (*range(1, top), top)) for top in (16, 2**10, 2**12))


LARGEST = {
    "every_size": lambda rng: some_sizes(rng, MOST_PILES, LIMIT - 1, LIMIT),
    "half_the_sizes": lambda rng: some_sizes(rng, MOST_PILES - 1, LIMIT // 2 + 1, LIMIT),
    "three_sizes": lambda rng: Choices(MOST_PILES, (1, LIMIT - 2, LIMIT - 1)),
}

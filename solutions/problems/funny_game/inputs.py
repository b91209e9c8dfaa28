"""A Funny Game's larger inputs. The rare wins are mixed in, so that a program must read every case."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

CASES, MOST = 10**4, 10**6


def mid_size(rng: Random) -> Iterator[int]:
    yield from range(1, 200)
    yield from (bit + extra for bit in single_bits(256, MOST) for extra in range(3))
    yield from ladder(rng, 200, MOST, 100)


LARGEST = {
    "one_case": lambda rng: [MOST],
    "large_rings": lambda rng: [rng.randint(MOST // 2, MOST) for _ in range(CASES)],
    "every_magnitude": lambda rng: [any_magnitude(rng, 1, MOST) for _ in range(CASES)],
}

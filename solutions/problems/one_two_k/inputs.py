"""1-2-K Game's larger inputs. Most lie near a multiple of k + 1, where a random cell almost never does."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.one_two_k.rules import Position

CASES, MOST = 100, 10**9


def near_a_period(rng: Random, k: int) -> list[Position]:
    end = rng.randint(1, MOST // (k + 1)) * (k + 1)
    return [(n, k) for n in range(end - 4, end + 2) if 0 <= n <= MOST]


def mid_size(rng: Random) -> Iterator[Position]:
    yield from product((0, 1, 3, MOST - 2, MOST - 1, MOST), (3, 4, 5, MOST - 2, MOST - 1, MOST))
    for third in ladder(rng, 1, MOST // 3 - 1, 30):
        yield from near_a_period(rng, 3 * third)
        yield from near_a_period(rng, 3 * third + rng.randint(1, 2))[:3]


LARGEST = {
    "uniform": lambda rng: [(rng.randint(0, MOST), rng.randint(3, MOST)) for _ in range(CASES)],
    "short_periods": lambda rng: [(MOST - i, 3 * rng.randint(1, 4)) for i in range(CASES)],
    "long_periods": lambda rng: [(MOST - i, 3 * rng.randint(10**8, MOST // 3)) for i in range(CASES)],
}

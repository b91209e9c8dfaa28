"""The larger inputs of Grundy's Game. Only 41 piles lose, none above 1222, so every small pile is asked."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import ladder, single_bits

CASES, MOST = 10**5, 10**6


def mid_size(rng: Random) -> Iterator[int]:
    yield from range(35, 2500)
    yield from ladder(rng, 2500, MOST, 500)
    # Where a table may end, and where an index that wraps round would land on a losing pile.
    for edge in (*single_bits(2048, MOST), 5000, 10**4, 5 * 10**4, 10**5, MOST // 2):
        yield from (edge + offset for offset in (-1, 0, 1, 2, 4, 1222))
    yield from range(MOST - 3, MOST + 1)


LARGEST = {
    "large_piles": lambda rng: random_list(rng, CASES, 10**5, MOST),
    "every_small_pile": lambda rng: [case % 2000 + 1 for case in range(CASES)],
    "small_piles_first": lambda rng: [*random_list(rng, CASES - 2001, 1, 100), *range(1, 2001), MOST],
}

"""Two-Level Cards' larger inputs: gaps of every size, and cards on the border between sente and gote."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.two_level_cards.rules import Card

CARDS, MOST = 2 * 10**4, 10**9


def with_gaps(rng: Random, upper: int, middle: int, lower: int) -> Card:
    d = rng.randint(-MOST, MOST - upper - middle - lower)
    return d + lower + middle + upper, d + lower + middle, d + lower, d


def any_gaps(rng: Random) -> Card:
    return with_gaps(rng, *(any_magnitude(rng, 0, 2 * MOST // 3) for _ in range(3)))


def mid_size(rng: Random) -> Iterator[Card]:
    yield from all_multisets([MOST, MOST - 1, 0, 1 - MOST, -MOST], [4])
    for middle in ladder(rng, 1, MOST // 4, 30):
        small = any_magnitude(rng, 0, MOST // 4)
        # The average of the four numbers is b, or c, when the outer gaps differ by twice the middle one.
        for large in range(small + 2 * middle - 1, small + 2 * middle + 2):
            yield from [with_gaps(rng, large, middle, small), with_gaps(rng, small, middle, large)]
    yield from (any_gaps(rng) for _ in range(100))


LARGEST = {
    "uniform": lambda rng: [tuple(sorted(random_list(rng, 4, -MOST, MOST), reverse=True)) for _ in range(CARDS)],
    "any_gaps": lambda rng: [any_gaps(rng) for _ in range(CARDS)],
    "widest": lambda rng: [(MOST, MOST - i, i - MOST, -MOST) for i in range(CARDS)],
}

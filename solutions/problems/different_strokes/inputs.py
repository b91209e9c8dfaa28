"""Different Strokes' larger inputs. The items go in the order of their sums, so close sums test the sort."""

from collections.abc import Iterator
from random import Random

from solutions.problems.different_strokes.rules import Items, random_items
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

COUNT, MOST = 10**5, 10**9


def with_close_sums(rng: Random, count: int, spread: int) -> Items:
    """Sums within `spread` of each other, split between the players in any way."""
    total = rng.randint(MOST // 2, 3 * MOST // 2)
    firsts = random_list(rng, count, max(1, total - MOST), min(MOST, total - spread - 1))
    return tuple((a, total - a - rng.randint(0, spread)) for a in firsts)


def mid_size(rng: Random) -> Iterator[Items]:
    for item in [(MOST, MOST), (MOST, 1), (1, MOST)]:
        yield from ((item,) * count for count in (1, 2, 5, 40))
    yield tuple((bit, 1) for bit in single_bits(1, MOST))
    yield tuple((1, bit) for bit in single_bits(1, MOST))
    for step, count in enumerate(ladder(rng, 7, 4000, 16)):
        yield random_items(rng, count, any_magnitude(rng, 2, MOST), any_magnitude(rng, 2, MOST))
        yield [
            with_close_sums(rng, count, 30),
            random_items(rng, count, MOST, MOST),
            with_close_sums(rng, count, 1),
            tuple((any_magnitude(rng, 1, MOST), any_magnitude(rng, 1, MOST)) for _ in range(count)),
        ][step % 4]


LARGEST = {
    "uniform": lambda rng: random_items(rng, COUNT, MOST, MOST),
    "second_far_ahead": lambda rng: random_items(rng, COUNT - 1, 10, MOST),
    "rising": lambda rng: tuple((MOST - COUNT + place, 1) for place in range(1, COUNT + 1)),
    "all_equal": lambda rng: ((MOST, MOST),) * COUNT,
}

"""Distinct Numbers' larger inputs. Random sets nearly always end in a gap, so most of these are made not to."""

from collections.abc import Iterator
from random import Random

from solutions.problems.distinct_numbers.rules import Numbers
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

SIZE, TOP = 3 * 10**5, 10**9


def ending(rng: Random, n: int, second: int, largest: int) -> Numbers:
    return *sorted(rng.sample(range(second), n - 2)), second, largest


def mid_size(rng: Random) -> Iterator[Numbers]:
    for step, n in enumerate(ladder(rng, 2, 3000, 18)):
        top = any_magnitude(rng, n + 5, TOP - 2)
        top += (top + 1 - n) % 2
        yield ending(rng, n, top - 1, top)
        yield ending(rng, n, top, top + 1) if step % 2 else ending(rng, n, top - 2, top)
    for bit in single_bits(2**7, TOP):  # a gap that shows in one bit only
        yield 2, bit + 3
    yield from [(0, TOP), (TOP - 1, TOP), (TOP - 2, TOP - 1), (0, TOP - 1, TOP), tuple(range(1000))]


LARGEST = {
    "no_move": lambda rng: tuple(range(SIZE)),
    "top_block": lambda rng: tuple(range(TOP - SIZE + 1, TOP + 1)),
    "random": lambda rng: ending(rng, SIZE, TOP - 2, TOP - 1),
}

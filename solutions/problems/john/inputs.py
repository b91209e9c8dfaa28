"""John's larger inputs: close positions of Nim, and those with few big piles, where the misère rule is felt."""

from collections.abc import Iterator
from random import Random

from solutions.problems.john.rules import Piles
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.nim_positions import close_nim_positions, one_bit_positions, with_one_more
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits, with_nim_sum

CASES, PILES, MOST = 474, 47, 4747


def few_big_piles(rng: Random, count: int) -> Iterator[Piles]:
    ones, big = (1,) * count, any_magnitude(rng, 2, MOST)
    yield ones
    for step, pile in enumerate((2, big, MOST), count):
        yield tuple(with_one_more(ones[1:], pile, step))
    if count >= 2:
        for pair in ((2, 2), (2, 3), (big, big), (big, min(big ^ 1, MOST))):
            yield tuple(with_one_more((pair[0], *ones[2:]), pair[1], count))


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST,) * PILES, (MOST,) * (PILES - 1), (MOST, MOST - 1), (MOST, MOST - 1, 1)]
    for bit in single_bits(2, MOST):
        yield from [(bit + 1,), (bit + 1, bit + 1)]  # In too few bits, these look like single stones.
    for count in range(1, PILES + 1):
        yield from few_big_piles(rng, count)
    yield from one_bit_positions(rng, MOST)
    yield from close_nim_positions(rng, [*range(3, PILES + 1), *ladder(rng, 3, PILES, 150)], MOST)


LARGEST = {
    "large_piles": lambda rng: [with_nim_sum(rng, rng.choice((0, 0, 1, 4096)), PILES, 1, MOST) for _ in range(CASES)],
    "single_stones": lambda rng: [(1,) * rng.randint(PILES - 1, PILES) for _ in range(CASES)],
    "small_piles": lambda rng: [random_list(rng, PILES, 1, 3) for _ in range(CASES)],
}

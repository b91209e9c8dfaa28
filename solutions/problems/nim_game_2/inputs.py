"""Nim Game II's larger inputs. The last pile steers the xor of the remainders, so that half of the cases are lost."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder, nim_sum, single_bits
from solutions.problems.nim_game_2.rules import Piles

PILES, MOST = 2 * 10**5, 10**9


def with_value(rng: Random, value: int, length: int, top: int) -> Piles:
    others = random_list(rng, length - 1, 1, top)
    return *others, 4 * rng.randrange(1, top // 4) + (nim_sum(others) ^ value) % 4


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST,), (MOST - 1,), (MOST, MOST - 1), (MOST - 1,) * 6, (1,) * 256, (1,) * 257]
    for bit in single_bits(4, MOST):
        yield from [(bit,), (bit + 1, 1), (2, bit - 1)]
    for length in [*ladder(rng, 2, 60, 100), *ladder(rng, 60, 3000, 16)]:
        top = any_magnitude(rng, 8, MOST)
        yield from (with_value(rng, value, length, top) for value in (0, rng.randint(1, 3)))


LARGEST = {
    "one_case": lambda rng: [with_value(rng, 2, PILES, MOST)],
    "balanced": lambda rng: [with_value(rng, 0, PILES, MOST)],
    "many_cases": lambda rng: [(pile,) for pile in random_list(rng, PILES, 10**8, MOST)],
}

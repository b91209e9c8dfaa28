"""Nim Game I's larger inputs. Random piles nearly always win, so most of these are steered to a xor of 0 or one bit."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.nim_positions import close_nim_positions, one_bit_positions
from solutions.problems.kit.spread import ladder, with_nim_sum
from solutions.problems.nim_game_1.rules import Piles

PILES, MOST = 2 * 10**5, 10**9


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST,), (MOST, MOST), (MOST, MOST - 1), (MOST - 1, MOST), (MOST,) * 3, (1,) * 256, (1,) * 257]
    yield (2**29,) * 7 + (2**28,) * 2  # The sum is 2^32.
    yield from one_bit_positions(rng, MOST)
    yield from close_nim_positions(rng, [*ladder(rng, 3, 60, 150), *ladder(rng, 60, 3000, 24)], MOST)


LARGEST = {
    "one_case": lambda rng: [with_nim_sum(rng, 2**29, PILES, 1, MOST)],
    "each_pile_twice": lambda rng: [2 * random_list(rng, PILES // 2, 10**8, MOST)],
    "balanced": lambda rng: [with_nim_sum(rng, 0, PILES, 1, MOST)],
    "many_cases": lambda rng: [(pile,) for pile in random_list(rng, PILES, 10**8, MOST)],
}

"""Stair Game's larger inputs: close positions of Nim on the even stairs, and noise on the odd ones."""

from collections.abc import Iterator, Sequence
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.nim_positions import close_nim_positions, one_bit_positions
from solutions.problems.kit.spread import any_magnitude, ladder, with_nim_sum
from solutions.problems.stair_game.rules import Stairs

STAIRS, MOST = 2 * 10**5, 10**9


def staircase(rng: Random, even_stairs: Sequence[int], odd_top: bool = False, noise: int = MOST) -> Stairs:
    stairs = list(random_list(rng, 2 * len(even_stairs) + odd_top, 0, noise))
    stairs[1::2] = even_stairs
    return tuple(stairs)


def with_gaps(rng: Random, heaps: Sequence[int]) -> list[int]:
    return [tokens for heap in heaps for tokens in (*[0] * rng.randrange(4), heap)]


def mid_size(rng: Random) -> Iterator[Stairs]:
    yield from [(MOST,), (MOST, 0), (0, MOST), (0, MOST, 0, MOST - 1), (MOST,) * 4, (MOST,) * 6]
    for empty in ladder(rng, 8, 3000, 8):
        yield from [(0,) * empty, (0,) * empty + (1,), (0,) * empty + (0, 1)]
    lengths = [*ladder(rng, 3, 30, 120), *ladder(rng, 30, 1500, 18)]
    for heaps in (*one_bit_positions(rng, MOST), *close_nim_positions(rng, lengths, MOST)):
        even_stairs = with_gaps(rng, heaps) if rng.random() < 0.25 else heaps
        yield staircase(rng, even_stairs, rng.random() < 0.5, rng.choice((MOST, any_magnitude(rng, 0, MOST))))


LARGEST = {
    "one_staircase": lambda rng: [staircase(rng, with_nim_sum(rng, 0, STAIRS // 2, 0, MOST))],
    "all_full": lambda rng: [(MOST,) * STAIRS],
    "nearly_full": lambda rng: [(MOST,) * (STAIRS - 1) + (MOST - 2**29,)],
    "many_cases": lambda rng: [(tokens,) for tokens in random_list(rng, STAIRS, 10**8, MOST)],
}

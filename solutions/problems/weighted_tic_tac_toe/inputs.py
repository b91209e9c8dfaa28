"""Weighted Tic-Tac-Toe's larger inputs. Takahashi gets one more cell, so raising every number by c raises his lead by c."""

from collections.abc import Iterator
from functools import cache
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import ladder
from solutions.problems.weighted_tic_tac_toe.rules import EMPTY, Numbers, images, line_made, moves, score, with_odd_sum

MOST = 10**9


def best_lead(numbers: Numbers) -> int:
    """Takahashi's lead under best play, where a line is worth more than any score."""

    @cache
    def for_mover(owners: str) -> int:
        if moves(owners):
            return -min(map(for_mover, moves(owners)))
        return -10 * MOST if line_made(owners) else score(numbers, owners, "A") - score(numbers, owners, "T")

    return for_mover(EMPTY)


def decided_by_one_point(rng: Random, spread: int) -> list[Numbers]:
    """A board that Takahashi wins by 1, and one that he loses by 1."""
    numbers = with_odd_sum(random_list(rng, 9, 0, spread))
    lead = best_lead(numbers)
    return [tuple(number - lead + margin for number in numbers) for margin in (1, -1)]


def nearly_all(number: int) -> Numbers:
    return (number,) * 8 + (number - 1 if number > 0 else number + 1,)


def mid_size(rng: Random) -> Iterator[Numbers]:
    yield from map(nearly_all, (MOST // 2, -MOST // 2, 2**29, -(2**29), -(2**16)))
    yield from images((-1, -1, -1, -1, -1, -1, -1, 0, 0))
    yield from images((-1, -1, 0, -1, 0, 0, 0, 0, 0))
    for spread in ladder(rng, 9, MOST // 2, 12):
        yield from decided_by_one_point(rng, spread)


LARGEST = {
    "all_high": lambda rng: nearly_all(MOST),
    "all_low": lambda rng: nearly_all(-MOST),
    "lost_by_one": lambda rng: decided_by_one_point(rng, MOST // 2)[1],
}

"""The larger inputs of Candy Piles, built from the end of the diagonal and the lengths of its two corridors."""

from collections.abc import Iterator
from random import Random

from solutions.problems.candy_piles.rules import Piles
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder

PILES, MOST = 10**5, 10**9


def diagram(rng: Random, side: int, up: int, right: int, lower: int) -> Piles:
    """A square of this side, with corridors of `up` and `right` cells from its corner, and `lower` piles beyond."""
    corner = side + up
    taller = random_list(rng, side - 1, corner, rng.choice((MOST, any_magnitude(rng, corner, MOST))))
    beyond = random_list(rng, lower, rng.choice((1, side - 1)), side - 1) if side > 1 else ()
    piles = [*taller, corner, *[side] * right, *beyond]
    rng.shuffle(piles)
    return tuple(piles)


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST,), (MOST - 1,), (MOST, MOST), (MOST - 1,) * 3, (2**24 + 1,), (2**29, 2**29, 1)]
    yield from [(1,) * 256, (1,) * 257, (2**16 + 1, 2**16, 3), (2**29 + 1, 2**29, 3)]
    for side in (40, 1001):
        yield from [(side,) * side, (side + 1,) * side, (side,) * (side + 1), tuple(range(1, 2 * side))]
    for step, side in enumerate([*ladder(rng, 1, 2000, 24), *ladder(rng, 8, 200, 8)]):
        # A corridor to the right can be long only if the piles are low; it is as often absent.
        up = 2 * any_magnitude(rng, 0, (MOST - side - 1) // 2) if step % 4 else 0
        right = 2 * any_magnitude(rng, 0, 1000) if step % 3 else 0
        lower = any_magnitude(rng, 0, 1000)
        odd_up, odd_right = ((1, 0), (0, 1), (1, 0), (0, 1), (1, 1))[step % 5]
        yield diagram(rng, side, up, right, lower)
        yield diagram(rng, side, up + odd_up, right + odd_right, lower)


LARGEST = {
    "uniform": lambda rng: random_list(rng, PILES, 1, MOST),
    "staircase": lambda rng: tuple(rng.sample(range(1, PILES), PILES - 1)),
    "long_row": lambda rng: (MOST, *(2,) * (PILES - 2), 1),
    "all_full": lambda rng: (MOST,) * PILES,
    "square": lambda rng: (PILES - 1,) * (PILES - 1),
    "long_diagonal": lambda rng: diagram(rng, 70_001, MOST // 2, 20_000, 9_999),
    "long_diagonal_and_row": lambda rng: diagram(rng, 70_000, MOST // 2, 29_999, 1),
}

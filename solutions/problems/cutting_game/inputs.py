"""Cutting Game's larger inputs. There are few enough sheets for one input to hold them all."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.cutting_game.rules import Piece

MOST = 200
SIDES = range(2, MOST + 1)


def mid_size(rng: Random) -> Iterator[Piece]:
    yield from product((2, 3, MOST - 1, MOST), repeat=2)
    for side in SIDES:
        # A side that is even and at least 4 always wins, by halving, so favour odd sides.
        yield from [(2, side), (side, 3), (side, rng.randrange(5, MOST, 2))]


LARGEST = {
    "every_sheet": lambda rng: sorted(product(SIDES, repeat=2), key=max),
    "one_sheet": lambda rng: [(MOST - 1, MOST - 1)],
}

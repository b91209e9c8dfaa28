"""Plate Game's larger inputs. The first player wins when one plate fits, however many more would."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.plate_game.rules import Table

MOST = 100


def mid_size(rng: Random) -> Iterator[Table]:
    yield from (Table(a, b, r) for a, b, r in product((1, MOST), repeat=3))
    yield from [Table(MOST, MOST, 51), Table(MOST - 1, MOST - 1, 49), Table(MOST - 1, MOST - 1, 50)]
    for r in ladder(rng, 1, MOST // 2, 12):
        long = rng.randint(2 * r, MOST)
        for short in (2 * r - 1, 2 * r):
            yield from [Table(short, long, r), Table(long, short, r)]
    # Roomy tables, on which every way of counting the plates comes out even on some and odd on others.
    for r in ladder(rng, 1, 16, 16):
        yield Table(rng.randint(4 * r, MOST), rng.randint(4 * r, MOST), r)
    # A diameter of 128 or more overflows a signed byte.
    yield from (Table(MOST, MOST, r) for r in (63, 64))


LARGEST = {
    "many_plates": lambda rng: Table(MOST, MOST, 1),
    "no_plate": lambda rng: Table(MOST, MOST, MOST),
    "one_plate": lambda rng: Table(MOST, MOST, MOST // 2),
}

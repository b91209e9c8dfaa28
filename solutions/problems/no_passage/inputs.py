"""No Passage's larger inputs. Scattered goals force almost nothing, so most of these are built to fill the board."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.no_passage.rules import Case

SIDE = GOALS = 3000


def diagonal(side: int) -> Case:
    return side, side, tuple((i, i) for i in range(1, side + 1))


def winding(height: int, width: int) -> Case:
    """The first row fills at once. The others fill two at a time, from the right and from the left in turn."""
    first_row = [(1, column) for column in (*range(1, width, 2), width)]
    return height, width, (*first_row, *((row, width if row % 4 == 3 else 1) for row in range(3, height + 1, 2)))


def scattered(rng: Random, height: int, width: int, count: int) -> Case:
    places = rng.sample(range(height * width), count)
    return height, width, tuple((place // width + 1, place % width + 1) for place in places)


def mid_size(rng: Random) -> Iterator[Case]:
    yield from [diagonal(40), winding(31, 20), winding(3, SIDE), winding(SIDE, 2), winding(SIDE, 5)]
    yield from [scattered(rng, 2, SIDE, GOALS), scattered(rng, SIDE, 3, GOALS), scattered(rng, 50, 60, GOALS)]
    for height in ladder(rng, 7, 100, 16):
        width = rng.randint(7, 100)
        yield scattered(rng, height, width, height * width // rng.randint(5, 16))


LARGEST = {
    "diagonal": lambda rng: diagonal(SIDE),
    "winding": lambda rng: winding(401, 400),  # The sum passes 2^32.
    "scattered": lambda rng: scattered(rng, SIDE, SIDE, GOALS),
}

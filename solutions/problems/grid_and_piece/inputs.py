"""Grid and Piece's larger inputs. Among random walls only the nearest matter, so others make a far corner decide."""

from collections.abc import Iterator
from random import Random

from solutions.problems.grid_and_piece.rules import answer, with_walls
from solutions.problems.kit.generators import Grid
from solutions.problems.kit.spread import ladder

SIDE = 100


def empty(height: int, width: int) -> Grid:
    return ("." * width,) * height


def corner_blocked(height: int, width: int) -> Grid:
    return "." * (width - 1) + "#", *empty(height - 1, width)


def diagonal(side: int) -> Grid:
    return tuple("#" * i + "." + "#" * (side - 1 - i) for i in range(side))


def mid_size(rng: Random) -> Iterator[Grid]:
    for side in (SIDE - 1, SIDE):
        yield from [empty(1, side), empty(side, 1), diagonal(side), corner_blocked(side, side)]
    yield from [empty(33, 65), empty(65, 34), corner_blocked(1, SIDE), (*empty(SIDE - 1, 1), "#")]
    for step, side in enumerate(ladder(rng, 9, 60, 24)):
        wanted = ("First", "Second")[step % 2]
        while answer(rows := with_walls(rng, side, rng.randint(9, 60), rng.choice([5, 20, 200]))) != wanted:
            pass
        yield rows


LARGEST = {
    "empty": lambda rng: empty(SIDE, SIDE),
    "empty_odd": lambda rng: empty(SIDE - 1, SIDE - 1),
    "few_walls": lambda rng: with_walls(rng, SIDE, SIDE, 50),
}

"""The larger inputs of Two Rows. Among random columns a few low ones decide, so most of these are built."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.two_row_game.rules import Columns

COLUMNS, MOST = 5 * 10**4, 10**6


def curve(rng: Random, n: int) -> Columns:
    """Columns near a parabola, so that many of them are Bob's best for some p."""
    scale = rng.randint(MOST // 4, MOST - 9)
    steps = (rng.randint(0, n) for _ in range(n))
    return tuple(((MOST - 9) * t * t // n**2 + rng.randint(0, 9), scale * (n - t) ** 2 // n**2) for t in steps)


def decided_at(rng: Random, n: int, place: int) -> Columns:
    """Without the column at `place`, the answer would be higher."""
    columns = [(rng.randint(MOST // 2, MOST), rng.randint(MOST // 2, MOST)) for _ in range(n)]
    columns[n // 3] = (MOST, rng.randint(0, 9))
    columns[place] = (rng.randint(0, 9), MOST - rng.randint(0, 9))
    return tuple(columns)


def mid_size(rng: Random) -> Iterator[Columns]:
    yield from [((MOST, MOST),), ((0, MOST),), ((MOST, 0),), ((MOST, 0), (0, MOST)), ((MOST, 0), (0, 1))]
    yield from [((1, 0), (0, MOST)), ((MOST, 0), (MOST - 1, MOST)), ((MOST, 0), (0, MOST), (7, 7))]
    for n in ladder(rng, 8, 1500, 8):
        yield curve(rng, n)
        yield from (decided_at(rng, n, place) for place in (0, -1))


LARGEST = {
    "curve": lambda rng: curve(rng, COLUMNS),
    "last_column": lambda rng: decided_at(rng, COLUMNS, -1),
    "one_crossing": lambda rng: tuple((MOST - 2 * i, MOST // 2 + i) for i in range(200_000, 0, -4)),
}

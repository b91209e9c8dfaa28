"""Move and Win's larger inputs. Only the parity of the gap decides, so each comes with a neighbour."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.move_and_win.rules import Case

SQUARES = 100


def mid_size(rng: Random) -> Iterator[Case]:
    for n in (SQUARES - 1, SQUARES):
        for distance in (1, 2, n - 2, n - 1):
            yield from [(n, 1, 1 + distance), (n, n - distance, n)]
        yield from [(n, n // 2, n // 2 + 1), (n, n // 2, n // 2 + 2)]
    for distance in (*ladder(rng, 1, SQUARES - 3, 14), 31, 32, 63, 64):
        n = rng.randint(max(31, distance + 2), SQUARES)
        a = rng.randint(1, n - distance - 1)
        yield from [(n, a, a + distance), (n, a, a + distance + 1)]


LARGEST = {
    "at_the_ends": lambda rng: (SQUARES, 1, SQUARES),
    "one_step_in": lambda rng: (SQUARES, 2, SQUARES),
    "far_apart_with_room": lambda rng: (SQUARES, 10, SQUARES - 10),
}

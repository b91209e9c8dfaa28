"""Circle Game's larger inputs. The answer changes where the circle passes a cell (z, z) or (z + 1, z)."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from solutions.problems.circle_game.rules import Circle
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

CASES, MOST = 100, 10**5
# The d for which some z has z² + (z + 1)² = d²: with k = 1, the deciding cell is exactly on the circle.
HYPOTENUSES = (1, 5, 29, 169, 985, 5741, 33461)
# Among the closest calls that the constraints allow: the cell's squared distance is within 5 of d².
NEAR_TIES = (
    *((66922, 1), (66922, 79), (66922, 599), (66922, 47321), (19601, 1), (19601, 4)),  # (z, z) is just inside.
    *((47321, 1), (47321, 33461), (94642, 1), (94642, 2), (94642, 66922), (27720, 17)),  # Just outside.
    *((51841, 23184), (94954, 251), (99403, 141), (53062, 1), (17641, 84), (86523, 2)),  # (z + 1, z) is just inside.
    *((80782, 1), (74518, 1405), (42734, 17), (29718, 3805), (28800, 169), (98763, 3989)),  # Just outside.
)


def either_side(k: int, x: int, y: int) -> list[Circle]:
    """The largest circle that misses the cell, and the smallest that holds it."""
    missing = isqrt(k * k * (x * x + y * y) - 1)
    return [Circle(missing, k), Circle(missing + 1, k)]


def circles(rng: Random) -> Iterator[Circle]:
    yield from (Circle(d, k) for d, k in NEAR_TIES)
    # Where d² or 2k² first passes 31 or 32 bits, and the ends of the range.
    edges = (1, 2, 3, 32767, 32768, 46340, 46341, 65535, 65536, 70710, 70711, MOST - 1, MOST)
    yield from (Circle(d, k) for d in edges for k in edges)
    yield from (Circle(MOST, k) for k in single_bits(1, MOST))
    for d in HYPOTENUSES:
        for k in (*ladder(rng, 1, MOST // d, 16), *(rng.randint(1, MOST // d) for _ in range(8))):
            yield from [Circle(d * k, k), Circle(d * k - 1, k)]
    for k in ladder(rng, 1, 70_000, 100):
        last = 70_710 // k
        for z in (any_magnitude(rng, 1, last), rng.randint(1, last)):
            yield from either_side(k, z + rng.randrange(2), z)
    for d in ladder(rng, 41, MOST, 100):
        yield Circle(d, any_magnitude(rng, 1, d))


def mid_size(rng: Random) -> list[Circle]:
    return [circle for circle in circles(rng) if circle.k <= circle.d <= MOST]


LARGEST = {
    "unit_steps": lambda rng: [Circle(MOST - case, 1) for case in range(CASES)],
    "mixed_steps": lambda rng: [Circle(rng.randint(9 * 10**4, MOST), rng.randint(1, 300)) for _ in range(CASES)],
    "long_steps": lambda rng: [Circle(MOST - case, rng.randint(10**4, MOST - case)) for case in range(CASES)],
}

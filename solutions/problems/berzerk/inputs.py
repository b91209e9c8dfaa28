"""Berzerk's larger inputs. With random steps nearly everything is Loop, so most of these have a structure."""

from collections.abc import Iterator
from random import Random

from solutions.problems.berzerk.rules import Ring, Steps
from solutions.problems.kit.spread import ladder

CELLS = 7000


def some_steps(rng: Random, n: int, count: int) -> Steps:
    return tuple(rng.sample(range(1, n), count))


def up_to(rng: Random, most: int) -> Steps:
    return some_steps(rng, most + 1, most)


def few_gaps(rng: Random, n: int) -> Ring:
    """Rick wins at once on all but three cells, so Morty loses wherever he cannot reach one of those."""
    return Ring(n, some_steps(rng, n, n - 4), some_steps(rng, n, n // 3))


def odd_steps(n: int) -> Ring:
    """On an even ring, half of all positions lose, and only when their last move is counted."""
    return Ring(n, tuple(range(1, n, 2)), tuple(range(1, n, 2)))


def mid_size(rng: Random) -> Iterator[Ring]:
    yield from [Ring(CELLS, (1,), (1,)), Ring(CELLS, (CELLS - 1,), (1,)), Ring(4099, (2,), (4096,)), odd_steps(514)]
    yield Ring(2100, up_to(rng, 1025), up_to(rng, 1025))
    for step, n in enumerate(ladder(rng, 12, 1200, 12)):
        yield few_gaps(rng, n)
        yield Ring(n, some_steps(rng, n, 1 + step % 3), some_steps(rng, n, rng.randint(1, n // 2)))
        most = rng.randint(2, n // 3)
        yield Ring(n, up_to(rng, most), up_to(rng, most + step % 3 - 1))


LARGEST = {
    "odd_steps": lambda rng: odd_steps(CELLS),
    "all_steps": lambda rng: Ring(CELLS, up_to(rng, CELLS - 1), up_to(rng, CELLS - 1)),
    "few_gaps": lambda rng: few_gaps(rng, CELLS),
}

"""Hackenbush Stalks' larger inputs. Most have a total so near 0 that the highest edges decide the count."""

from collections.abc import Iterator
from random import Random

from solutions.problems.hackenbush_stalks.rules import Stalks, random_stalk
from solutions.problems.kit.spread import ladder

STALKS, HEIGHT = 10**4, 40
SWAP = str.maketrans("BR", "RB")
LEAST = "B" + "R" * (HEIGHT - 1)
"""The stalk with the least positive value."""


def cancelled(rng: Random, pairs: int, least_height: int = 1) -> Stalks:
    """Random stalks, then their negatives: the total strays far from 0 before it comes back."""
    stalks = [
        ("B" * rng.randint(1, 30) + random_stalk(rng, HEIGHT))[: rng.randint(least_height, HEIGHT)]
        for _ in range(pairs)
    ]
    return *stalks, *(stalk.translate(SWAP) for stalk in reversed(stalks))


def mid_size(rng: Random) -> Iterator[Stalks]:
    yield from [(LEAST,), ("B" * HEIGHT,), ("R" * HEIGHT,), ("B" * HEIGHT, "R" * (HEIGHT - 1))]
    for height in range(2, HEIGHT + 1):
        small = LEAST[:height]
        # Two of a stalk are worth the same as one that is an edge shorter.
        yield from [(small, small, small[:-1].translate(SWAP)), (small[:-1], small.translate(SWAP))]
        stalk = random_stalk(rng, height - 1)
        yield stalk + "B", stalk.translate(SWAP)
        yield tuple(random_stalk(rng, height) for _ in range(rng.randint(2, 9)))
    for pairs in ladder(rng, 1, 200, 16):
        yield from [cancelled(rng, pairs), (*cancelled(rng, pairs), LEAST[: rng.randint(1, HEIGHT)])]


LARGEST = {
    "barely_won": lambda rng: [(LEAST, *cancelled(rng, STALKS // 2 - 1, HEIGHT))],
    "large_total": lambda rng: [(*["B" * HEIGHT] * (STALKS - 1), LEAST)],
    "many_cases": lambda rng: [(random_stalk(rng, HEIGHT),) for _ in range(STALKS)],
}

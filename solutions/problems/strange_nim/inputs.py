"""Strange Nim's larger inputs. Piles are grown from a chosen Grundy number, and plain Nim heaps cancel those."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.nim_positions import cancelling, with_one_more
from solutions.problems.kit.spread import any_magnitude, ladder, nim_sum
from solutions.problems.strange_nim.rules import Pile, Piles

PILES, MOST = 200, 10**9
SLOWEST_K = 19_180
"""The square root of MOST / e, where the bound on the number of rounds is greatest."""


def pile_worth(value: int, k: int, top: int = MOST) -> Pile:
    """The largest pile of at most `top` stones with this Grundy number, found by jumping backwards. k is at least 2."""
    stones = value * k
    while True:
        quotient, rest = divmod(stones, k - 1)
        jumps = min((k - 2 - rest) // (quotient + 1) + 1, (top - stones) // (quotient + 1))
        if not jumps:
            return stones, k
        stones += jumps * (quotient + 1)


def lost(rng: Random, count: int) -> list[Pile]:
    divisors = [
        any_magnitude(rng, 2, 300) if rng.randrange(2) else any_magnitude(rng, 10**7, MOST) for _ in range(count)
    ]
    values = [any_magnitude(rng, 0, MOST // k) for k in divisors]
    heaps = [(size, 1) for size in cancelling(nim_sum(values), MOST)]
    return [*map(pile_worth, values, divisors), *heaps]


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [((MOST, 1),), ((MOST, MOST),), ((MOST - 1, MOST),), ((1, MOST),), ((MOST, 2), (MOST // 2, 1))]
    yield from (((size, 1),) for size in (2**6, 2**16, 2**29))
    for k in (2, 3, 1000, SLOWEST_K, 31_623, 10**5, 10**6):
        yield from [(pile_worth(0, k),), (pile_worth(5, k), (5, 1)), ((4, 1), pile_worth(5, k))]
    for step, count in enumerate(ladder(rng, 2, PILES - 3, 12)):
        piles = lost(rng, count)
        yield from [tuple(piles), tuple(with_one_more(piles, pile_worth(1, rng.randint(2, 99)), step))]


LARGEST = {
    "most_rounds": lambda rng: tuple(pile_worth(i % 2, SLOWEST_K + i) for i in range(10)) * (PILES // 10),
    "short_jumps": lambda rng: tuple((MOST - 1 - i, MOST - i) for i in range(PILES)),
    "lost": lambda rng: tuple(lost(rng, PILES - 2)),
}

"""Gambling Nim's larger inputs: every magnitude of rank, with the losing xor inside the span and just outside it."""

from collections.abc import Iterator
from random import Random

from solutions.problems.gambling_nim.rules import Pairs
from solutions.problems.kit.spread import ladder, nim_sum

SIZE, TOP, BITS = 5 * 10**5, 10**18, 59


def of_rank(rng: Random, n: int, rank: int, off_by: int) -> Pairs:
    """At most this rank. One outcome of the coins has the xor `off_by`."""
    rows = [rng.getrandbits(BITS) for _ in range(rank)]
    differences = [nim_sum(row for row in rows if rng.getrandbits(1)) for _ in range(n - rank)] + rows
    piles = [rng.getrandbits(BITS) for _ in range(n - 1)]
    piles.append(nim_sum(piles) ^ off_by)
    return tuple((a, a ^ d) if rng.getrandbits(1) else (a ^ d, a) for a, d in zip(piles, differences, strict=True))


def last_pair_counts(n: int) -> Pairs:
    return *[(0, 1)] * (n - 1), (TOP, 0)


def mid_size(rng: Random) -> Iterator[Pairs]:
    for rank in 0, 1, 2, 5, 11, 17, 31, 32, 33, 53, 54, 58:
        yield from (of_rank(rng, rank + 3, rank, off_by) for off_by in (0, 1 << rng.randrange(BITS)))
    for n in ladder(rng, 20, 2000, 6):
        yield of_rank(rng, n, rng.randint(3, 20), 0)
    for bit in 0, 7, 16, 32, 59:
        yield from [((2**bit, 2**bit),), ((0, 2**bit),), ((2**bit, 0), (2**bit + 2, 2))]
    yield from [tuple((0, 2**bit) for bit in range(60)), ((TOP, TOP), (TOP - 1, TOP - 1)), last_pair_counts(1500)]


LARGEST = {
    "random": lambda rng: tuple((rng.randint(0, TOP), rng.randint(0, TOP)) for _ in range(SIZE)),
    "last_pair_counts": lambda rng: last_pair_counts(SIZE),
}

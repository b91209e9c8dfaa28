"""Nim and its relatives. A position is a tuple of pile sizes."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, product
from operator import xor

Piles = tuple[int, ...]


def moves(piles: Piles, most: int = 1) -> Iterator[Piles]:
    """Make at least one and at most `most` piles smaller."""
    for count in range(1, most + 1):
        for chosen in combinations(range(len(piles)), count):
            yield from product(*(range(x) if i in chosen else [x] for i, x in enumerate(piles)))


def nim_move(piles: Piles) -> "Piles | None":
    """The position after a winning move, or None if there is none."""
    s = reduce(xor, piles, 0)
    for i, x in enumerate(piles):
        if x ^ s < x:
            return (*piles[:i], x ^ s, *piles[i + 1 :])
    return None


def misere_wins(piles: Piles) -> bool:
    if all(x <= 1 for x in piles):
        return sum(piles) % 2 == 0
    return reduce(xor, piles) != 0


def coin_moves(coins: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Slide a coin left without reaching another. `coins` are their cells, from left to right."""
    for i, cell in enumerate(coins):
        for target in range(coins[i - 1] + 1 if i else 0, cell):
            yield (*coins[:i], target, *coins[i + 1 :])


def gaps(coins: tuple[int, ...]) -> Piles:
    """The empty cells just left of each coin, rightmost coin first: steps 1, 2, 3, ..."""
    return tuple(cell - before - 1 for before, cell in zip((-1, *coins), coins, strict=False))[::-1]


def staircase_wins(steps: Piles) -> bool:
    """`steps` starts at step 1, and leaves out the floor."""
    return reduce(xor, steps[::2], 0) != 0


def moore_move(piles: Piles, k: int) -> "Piles | None":
    """The position after a winning move in at most k piles, or None if there is none."""
    after = list(piles)
    free: list[int] = []  # piles that are already smaller, whatever their lower digits become
    for digit in reversed(range(max(piles, default=0).bit_length())):
        bit = 1 << digit
        for i in free:
            after[i] &= ~bit
        ones = [i for i, x in enumerate(after) if x & bit]
        r = len(ones) % (k + 1)
        if len(free) + r <= k:
            for i in ones[:r]:
                after[i] ^= bit
            free += ones[:r]
        else:
            for i in free[: k + 1 - r]:
                after[i] |= bit
    return tuple(after) if free else None

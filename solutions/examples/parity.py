"""Games that are decided by counting moves, and a search that tells whether a game is one of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from itertools import combinations
from math import gcd
from typing import TypeVar

P = TypeVar("P", bound=Hashable)
Row = tuple[int, ...]


def lengths(moves: Callable[[P], Iterable[P]], start: P) -> list[int]:
    """Every number of moves that the game can last, with good play or bad."""

    @cache
    def remaining(position: P) -> set[int]:
        return {1 + n for after in moves(position) for n in remaining(after)} or {0}

    return sorted(remaining(start))


def inversions(row: Row) -> list[tuple[int, int]]:
    """The pairs of places whose numbers are in the wrong order."""
    return [(i, j) for i, j in combinations(range(len(row)), 2) if row[i] > row[j]]


def swaps(row: Row) -> Iterator[Row]:
    for i, j in inversions(row):
        after = list(row)
        after[i], after[j] = row[j], row[i]
        yield tuple(after)


def differences(board: frozenset[int]) -> list[frozenset[int]]:
    new = {abs(x - y) for x, y in combinations(board, 2)} - board
    return [board | {number} for number in new]


def moves_left(board: frozenset[int]) -> int:
    return max(board) // gcd(*board) - len(board)

"""Games that are decided by counting moves, and a search that tells whether a game is one of them."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from itertools import combinations
from math import gcd
from typing import TypeVar

from solutions.games.drawing import Figure, Point
from solutions.problems.kit.boards import graph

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


def swap_game() -> Figure:
    """All of the swap game on three cards, with each row's number of inversions."""
    places: dict[Row, Point] = {
        (3, 2, 1): (1.2, 0),
        (2, 3, 1): (0, 0.8),
        (3, 1, 2): (2.4, 0.8),
        (2, 1, 3): (0, 2),
        (1, 3, 2): (2.4, 2),
        (1, 2, 3): (1.2, 2.8),
    }
    name = {row: " ".join(map(str, row)) for row in places}
    return graph(
        name.values(),
        [(name[row], name[after]) for row in places for after in swaps(row)],
        places={name[row]: place for row, place in places.items()},
        marks={name[row]: len(inversions(row)) for row in places},
        fills={name[row]: "win" if len(inversions(row)) % 2 else "lose" for row in places},
    )

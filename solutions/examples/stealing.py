"""Games in which the first player is known to win before any winning move is known."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

P = TypeVar("P")


def erase(numbers: frozenset[int]) -> Iterator[frozenset[int]]:
    for chosen in sorted(numbers):
        yield frozenset(x for x in numbers if chosen % x != 0)


def waiting_moves(moves: Callable[[P], Iterable[P]], position: P) -> list[P]:
    """The moves after which the opponent can reach nothing that I could not."""
    mine = set(moves(position))
    return [after for after in mine if set(moves(after)) <= mine]

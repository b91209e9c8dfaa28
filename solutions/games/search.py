"""Memoised search with an explicit stack, so that a long game cannot overflow Python's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from typing import Generic, TypeVar

from solutions.games import limits

P = TypeVar("P", bound=Hashable)  # a position
M = TypeVar("M")  # a move, as `moves` yields it
V = TypeVar("V")  # what a position is worth


class Search(ABC, Generic[P, M, V]):
    """Values each position after all those that its moves lead to."""

    def __init__(self, moves: Callable[[P], Iterable[M]], limit: int) -> None:
        self.moves = moves
        self.limit = limit
        self.known: dict[P, V] = {}

    @abstractmethod
    def needs(self, options: list[M]) -> Iterable[P]:
        """The positions that these moves lead to."""

    @abstractmethod
    def combine(self, options: list[M]) -> V:
        """The value of a position with these moves, once all that they need is known."""

    def options(self, position: P) -> list[M]:
        options = list(islice(self.moves(position), self.limit + 1))
        if len(options) > self.limit:
            raise limits.too_large(position, self.limit)
        return options

    def value(self, start: P) -> V:
        known = self.known
        if start in known:
            return known[start]
        most = len(known) + self.limit
        options = self.options(start)
        path: dict[P, tuple[list[M], Iterator[P]]] = {start: (options, iter(self.needs(options)))}
        while path:
            position, (options, waiting) = frame = path.popitem()
            for after in waiting:
                if after not in known:
                    path[position] = frame[1]
                    if after in path:
                        raise limits.cycle(after)
                    if len(known) + len(path) > most:
                        raise limits.too_large(start, self.limit)
                    options = self.options(after)
                    path[after] = options, iter(self.needs(options))
                    break
            else:
                known[position] = self.combine(options)
        return known[start]

"""Memoised search with an explicit stack, so that a long game cannot overflow Python's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import length_hint
from typing import Generic, TypeVar

from solutions.games.budget import MOVES_PER_POSITION, Budget, GameError, cycle, too_many_moves
from solutions.games.mistakes import diagnose, require_hashable

P = TypeVar("P", bound=Hashable)  # a position
M = TypeVar("M")  # a move, as `moves` yields it
V = TypeVar("V")  # what a position is worth


def search_wins(start: P, moves: Callable[[P], Iterable[P]], known: dict[P, bool], misere: bool, limit: int) -> bool:
    """Whether `start` wins. It leaves a position at its first winning move, and adds what it learns to `known`."""
    path: dict[P, Iterator[P]] = {}  # the positions above `here`, each with the moves not yet tried
    budget = None  # Most cells of a table need only known positions, and never pay for one.
    tries = MOVES_PER_POSITION * limit
    here = start
    try:
        options, won = iter(moves(here)), misere
        while True:
            opponent_wins: bool | None = True
            for after in options:
                tries -= 1
                if tries < 0:
                    raise too_many_moves(start, limit)
                opponent_wins = known.get(after)
                won = not opponent_wins
                if won:
                    break
            if opponent_wins is None:  # Solve `after` first, then come back.
                path[here] = options
                if after in path:
                    raise cycle(after)
                here = after
                options, won = iter(moves(here)), misere
                budget = budget or Budget(start, limit)
                budget.visit(here, len(path), length_hint(options))
                continue
            known[here] = won
            if path and not won:  # The position above has found its winning move.
                here, won = path.popitem()[0], True
                known[here] = True
            if not path:
                return won
            (here, options), won = path.popitem(), False
    except TypeError:
        diagnose(moves, here)
        raise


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
    def combine(self, position: P, options: list[M]) -> V:
        """The value of a position with these moves, once all that they need is known."""

    def check_move(self, move: object) -> None:
        """Raise a `GameError` if a move has the wrong form."""
        require_hashable(move)

    def options(self, position: P) -> list[M]:
        return Budget(position, self.limit).options(self.moves, position)

    def value(self, start: P) -> V:
        known, here = self.known, start
        try:
            if start in known:
                return known[start]
            budget = Budget(start, self.limit)
            path: dict[P, tuple[list[M], Iterator[P]]] = {}
            options = budget.options(self.moves, here)
            waiting = iter(self.needs(options))
            while True:
                for after in waiting:
                    if after not in known:
                        path[here] = options, waiting
                        if after in path:
                            raise cycle(after)
                        here = after
                        options = budget.options(self.moves, here)
                        waiting = iter(self.needs(options))
                        budget.visit(here, len(path), len(options))
                        break
                else:
                    known[here] = self.combine(here, options)
                    if not path:
                        return known[start]
                    here, (options, waiting) = path.popitem()
        except GameError:
            raise
        except (TypeError, ValueError):
            diagnose(self.moves, here, self.check_move)
            raise

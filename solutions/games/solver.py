"""Solvers for games that always end."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from itertools import chain
from typing import Generic, Literal

from solutions.games import limits
from solutions.games.limits import DEFAULT_LIMIT, GameError
from solutions.games.search import P, Search


class Outcome(Enum):
    """What best play brings the player who is to move."""

    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


def mex(values: Iterable[int]) -> int:
    """The smallest of 0, 1, 2, ... that is not among `values`."""
    present = set(values)
    missing = 0
    while missing in present:
        missing += 1
    return missing


class _Grundy(Search[P, P, int]):
    def needs(self, options: list[P]) -> Iterable[P]:
        return options

    def combine(self, options: list[P]) -> int:
        return mex(map(self.known.__getitem__, options))


class Solver(Generic[P]):
    """Solves a game in which both players have the same moves and play always ends."""

    def __init__(self, moves: Callable[[P], Iterable[P]], *, misere: bool = False, limit: int = DEFAULT_LIMIT) -> None:
        self._moves = moves
        self._misere = misere
        self._limit = limit
        self._wins: dict[P, bool] = {}
        self._grundy = _Grundy(moves, limit)

    def wins(self, position: P) -> bool:
        """Whether the player to move wins."""
        known = self._wins
        if position in known:
            return known[position]
        most = len(known) + self._limit
        path: dict[P, Iterator[P]] = {position: iter(self._moves(position))}
        stuck = self._misere
        while path:
            here, options = path.popitem()
            won = stuck
            for after in options:
                if after not in known:
                    path[here] = options
                    if after in path:
                        raise limits.cycle(after)
                    if len(known) + len(path) > most:
                        raise limits.too_large(position, self._limit)
                    path[after] = iter(self._moves(after))
                    stuck = self._misere
                    break
                won = not known[after]
                if won:
                    known[here] = True
                    stuck = False
                    break
            else:
                known[here] = won
                stuck = False
                if not won and path:
                    known[path.popitem()[0]] = True
        return known[position]

    def outcome(self, position: P) -> Outcome:
        """`wins`, as an `Outcome`."""
        return Outcome.WIN if self.wins(position) else Outcome.LOSS

    def grundy(self, position: P) -> int:
        """The Grundy number: the mex of the Grundy numbers one move away."""
        if self._misere:
            raise GameError("Grundy numbers describe normal play only.")
        return self._grundy.value(position)

    def winning_moves(self, position: P) -> list[P]:
        """The positions to move to in order to win, each once, in the order of `moves`."""
        return [after for after in dict.fromkeys(self._grundy.options(position)) if not self.wins(after)]


class _Split(Search[P, tuple[P, ...], int]):
    def needs(self, options: list[tuple[P, ...]]) -> Iterable[P]:
        return chain.from_iterable(options)

    def combine(self, options: list[tuple[P, ...]]) -> int:
        return mex(map(self.nim_sum, options))

    def nim_sum(self, parts: tuple[P, ...]) -> int:
        total = 0
        for part in parts:
            total ^= self.known[part]
        return total


class SplitSolver(Generic[P]):
    """Solves a game whose moves leave independent parts."""

    def __init__(self, moves: Callable[[P], Iterable[tuple[P, ...]]], *, limit: int = DEFAULT_LIMIT) -> None:
        self._search = _Split(moves, limit)

    def grundy(self, position: P) -> int:
        """The Grundy number of one part."""
        return self._search.value(position)

    def wins(self, position: P) -> bool:
        """Whether the player to move wins when this is the only part."""
        return self.grundy(position) != 0

    def winning_moves(self, position: P) -> list[tuple[P, ...]]:
        """The tuples of parts to leave in order to win."""
        self.grundy(position)
        options = dict.fromkeys(map(tuple, self._search.options(position)))
        return [parts for parts in options if self._search.nim_sum(parts) == 0]


class _Score(Search[P, tuple[int, P], int]):
    def needs(self, options: list[tuple[int, P]]) -> Iterable[P]:
        return [after for _, after in options]

    def combine(self, options: list[tuple[int, P]]) -> int:
        return max((gain - self.known[after] for gain, after in options), default=0)


class ScoreSolver(Generic[P]):
    """Solves a game played for points."""

    def __init__(self, moves: Callable[[P], Iterable[tuple[int, P]]], *, limit: int = DEFAULT_LIMIT) -> None:
        self._search = _Score(moves, limit)

    def score(self, position: P) -> int:
        """The total of the player to move minus the opponent's, from here on, under best play."""
        return self._search.value(position)

    def best_moves(self, position: P) -> list[tuple[int, P]]:
        """The `(gain, next position)` pairs that reach `score`."""
        best = self.score(position)
        options = dict.fromkeys((gain, after) for gain, after in self._search.options(position))
        return [(gain, after) for gain, after in options if gain - self.score(after) == best]


class PartisanSolver(Generic[P]):
    """Solves a game in which Left and Right have different moves."""

    def __init__(
        self, left: Callable[[P], Iterable[P]], right: Callable[[P], Iterable[P]], *, limit: int = DEFAULT_LIMIT
    ) -> None:
        def moves(state: tuple[P, str]) -> Iterator[tuple[P, str]]:
            position, mover = state
            options, opponent = (left, "R") if mover == "L" else (right, "L")
            return ((after, opponent) for after in options(position))

        self._solver = Solver(moves, limit=limit)

    def wins(self, position: P, starter: str) -> bool:
        """Whether `starter`, "L" or "R", wins by moving first."""
        return self._solver.wins((position, starter))

    def outcome(self, position: P) -> Literal["L", "R", "N", "P"]:
        """Who wins: "L" or "R" whoever starts, "N" the starter, "P" the other player."""
        if self.wins(position, "L"):
            return "N" if self.wins(position, "R") else "L"
        return "R" if self.wins(position, "R") else "P"

    def winning_moves(self, position: P, starter: str) -> list[P]:
        """The positions that `starter` can move to in order to win."""
        return [after for after, _ in self._solver.winning_moves((position, starter))]

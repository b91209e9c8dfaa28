"""Solvers for games that always end."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from itertools import chain
from numbers import Real
from typing import Generic, Literal

from solutions.games.budget import DEFAULT_LIMIT, Budget, GameError, brief
from solutions.games.language import tr
from solutions.games.mistakes import diagnose, require_hashable, wrong_move
from solutions.games.search import P, Search, search_wins


class Outcome(Enum):
    """What best play brings the player who is to move: `Outcome.WIN`, `Outcome.LOSS` or `Outcome.DRAW`."""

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


def distinct_moves(moves: Callable[[P], Iterable[P]], position: P, budget: Budget) -> list[P]:
    """The positions one move away, each once, in the order of `moves`."""
    try:
        return list(dict.fromkeys(budget.options(moves, position)))
    except TypeError:
        diagnose(moves, position)
        raise


class _Grundy(Search[P, P, int]):
    def needs(self, options: list[P]) -> Iterable[P]:
        return options

    def combine(self, position: P, options: list[P]) -> int:
        return mex(map(self.known.__getitem__, options))


class Solver(Generic[P]):
    """Solves a game in which both players have the same moves and play always ends.

    `moves(position)` yields the positions one move away; repeats do no harm. A position is any hashable value.
    A player with no move loses, or with `misere=True` wins. Answers are remembered from one question to the next.
    """

    def __init__(self, moves: Callable[[P], Iterable[P]], *, misere: bool = False, limit: int = DEFAULT_LIMIT) -> None:
        self._moves = moves
        self._misere = bool(misere)
        self._limit = limit
        self._wins: dict[P, bool] = {}
        self._grundy = _Grundy(moves, limit)

    def wins(self, position: P) -> bool:
        """Whether the player to move wins."""
        try:
            won = self._wins.get(position)
        except TypeError:
            require_hashable(position)
            raise
        return search_wins(position, self._moves, self._wins, self._misere, self._limit) if won is None else won

    def outcome(self, position: P) -> Outcome:
        """`wins`, as an `Outcome`."""
        return Outcome.WIN if self.wins(position) else Outcome.LOSS

    def grundy(self, position: P) -> int:
        """The Grundy number: the mex of the Grundy numbers one move away. For normal play only."""
        if self._misere:
            raise GameError(
                tr(
                    "Grundy numbers do not decide misère play. Ask `wins`, or leave out `misere=True`.",
                    "逆形の勝敗は Grundy 数では決まりません。`wins` を使うか、`misere=True` を外してください。",
                )
            )
        return self._grundy.value(position)

    def winning_moves(self, position: P) -> list[P]:
        """The positions to move to in order to win, each once, in the order of `moves`."""
        options = distinct_moves(self._moves, position, Budget(position, self._limit))
        return [after for after in options if not self.wins(after)]


class _Split(Search[P, tuple[P, ...], int]):
    def needs(self, options: list[tuple[P, ...]]) -> Iterable[P]:
        return chain.from_iterable(options)

    def combine(self, position: P, options: list[tuple[P, ...]]) -> int:
        return mex(map(self.nim_sum, options))

    def nim_sum(self, parts: tuple[P, ...]) -> int:
        total = 0
        for part in parts:
            total ^= self.known[part]
        return total

    def check_move(self, move: object) -> None:
        if not isinstance(move, tuple | list):
            raise wrong_move(move, tr("a tuple of parts: (a, b), (a,) or ()", "部分のタプル (a, b)、(a,)、()"))
        for part in move:
            require_hashable(part)


class SplitSolver(Generic[P]):
    """Solves a game whose moves can break a position into independent parts.

    `moves(part)` yields a tuple for each move: `(a, b)` if it leaves two parts, `(a,)` if one, `()` if nothing.
    """

    def __init__(self, moves: Callable[[P], Iterable[tuple[P, ...]]], *, limit: int = DEFAULT_LIMIT) -> None:
        self._search = _Split(moves, limit)

    def grundy(self, position: P) -> int:
        """The Grundy number of one part. That of several parts is the xor of theirs."""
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

    def combine(self, position: P, options: list[tuple[int, P]]) -> int:
        return max((gain - self.known[after] for gain, after in options), default=0)

    def check_move(self, move: object) -> None:
        if not (isinstance(move, tuple | list) and len(move) == 2 and isinstance(move[0], Real)):
            raise wrong_move(move, tr("a pair (gain, next position)", "(得点, 次の局面)"))
        require_hashable(move[1])


class ScoreSolver(Generic[P]):
    """Solves a game played for points.

    `moves(position)` yields pairs `(gain for the mover, next position)`. Play ends where there is no move.
    """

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
    """Solves a game in which Left and Right have different moves. A player with no move loses.

    `left(position)` and `right(position)` yield the positions that each can move to.
    """

    def __init__(
        self, left: Callable[[P], Iterable[P]], right: Callable[[P], Iterable[P]], *, limit: int = DEFAULT_LIMIT
    ) -> None:
        self._sides = {"L": (left, "R"), "R": (right, "L")}
        self._solver = Solver(self._moves, limit=limit)

    def _moves(self, state: tuple[P, str]) -> Iterator[tuple[P, str]]:
        position, mover = state
        moves, opponent = self._sides[mover]
        options = moves(position)
        if not isinstance(options, Iterable):
            diagnose(moves, position)
        return ((after, opponent) for after in options)

    def _state(self, position: P, starter: str) -> tuple[P, str]:
        if starter not in ("L", "R"):
            given = brief(starter)
            raise GameError(
                tr(
                    f'The starter must be "L" or "R", not {given}.',
                    f'先手は {given} ではなく "L" か "R" で指定します。',
                )
            )
        return position, starter

    def wins(self, position: P, starter: str) -> bool:
        """Whether `starter`, "L" or "R", wins by moving first."""
        return self._solver.wins(self._state(position, starter))

    def outcome(self, position: P) -> Literal["L", "R", "N", "P"]:
        """Who wins: "L" or "R" whoever starts, "N" the starter, "P" the other player."""
        if self.wins(position, "L"):
            return "N" if self.wins(position, "R") else "L"
        return "R" if self.wins(position, "R") else "P"

    def winning_moves(self, position: P, starter: str) -> list[P]:
        """The positions that `starter` can move to in order to win."""
        return [after for after, _ in self._solver.winning_moves(self._state(position, starter))]

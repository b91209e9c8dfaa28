"""Solves a game in the form that statements give: whose turn it is, and how the game came out."""

from collections.abc import Callable, Iterable
from numbers import Real
from typing import Any, Generic

from solutions.games.budget import DEFAULT_LIMIT, GameError, brief
from solutions.games.cells import as_outcome
from solutions.games.guesses import require_one_argument
from solutions.games.language import tr
from solutions.games.search import P, Search
from solutions.games.solver import Outcome

RANKS = {Outcome.LOSS: -1, Outcome.DRAW: 0, Outcome.WIN: 1}


def _rank(value: Any) -> Any:
    return RANKS.get(value, value)


class _Turns(Search[P, P, Any]):
    def __init__(
        self,
        moves: Callable[[P], Iterable[P]],
        first_to_move: Callable[[P], bool],
        result: Callable[[P], object],
        limit: int,
    ) -> None:
        super().__init__(lambda position: moves(position) if result(position) is None else (), limit)
        self._first_to_move, self._result = first_to_move, result
        self._an_end: tuple[P, object] | None = None

    def needs(self, options: list[P]) -> Iterable[P]:
        return options

    def combine(self, position: P, options: list[P]) -> Any:
        if options:
            return (max if self.maximises(position) else min)(map(self.known.__getitem__, options), key=_rank)
        result = self._result(position)
        return self._checked(position, not self.maximises(position) if result is None else result)

    def maximises(self, position: P) -> bool:
        first = self._first_to_move(position)
        if not isinstance(first, bool):
            raise GameError(
                tr(
                    f"`first_to_move` returned {brief(first)} for {brief(position)}. "
                    "Return True on the first player's turn and False on the second's.",
                    f"`first_to_move` が {brief(position)} で {brief(first)} を返しました。"
                    "先手の番なら True、後手の番なら False を返してください。",
                )
            )
        return first

    def _checked(self, position: P, result: object) -> object:
        value = as_outcome(result) or result
        if not isinstance(value, Outcome | Real):
            raise GameError(
                tr(
                    f"`result` returned {brief(result)} for {brief(position)}. Return None while play goes on, and then "
                    "True if the first player won, False if the second did, Outcome.DRAW, or the first player's score.",
                    f"`result` が {brief(position)} で {brief(result)} を返しました。ゲームの途中なら None を、"
                    "終わっていれば True（先手の勝ち）、False（後手の勝ち）、Outcome.DRAW、先手の得点のどれかを返してください。",
                )
            )
        other, other_value = self._an_end = self._an_end or (position, value)
        if isinstance(value, Outcome) != isinstance(other_value, Outcome):
            scored, decided = map(brief, (other, position) if isinstance(value, Outcome) else (position, other))
            raise GameError(
                tr(
                    f"The game ends with a score at {scored}, but not at {decided}. "
                    "Let `result` give a score at every end, also where a player has no move.",
                    f"{scored} では得点で終わるのに、{decided} では得点がありません。"
                    "手がなくなる局面も含め、すべての終局で `result` が得点を返すようにしてください。",
                )
            )
        return value


class TurnSolver(Generic[P]):
    """Solves a game whose positions say whose turn it is. A player may move twice running, and aims may differ.

    Every answer is from the **first player's** side, whoever is to move. Play must always end.

    Args:
        moves: Yields the positions one move away. It is not asked once the game is over.
        first_to_move: True where it is the first player's turn, False where it is the second's.
        result: `None` while play goes on. At the end: True if the first player won, False if the second did, an
            `Outcome`, or a score that the first player wants high and the second low. Where it gives `None` and
            there is no move, the player to move loses.
        limit: As for `Solver`.
    """

    def __init__(
        self,
        moves: Callable[[P], Iterable[P]],
        first_to_move: Callable[[P], bool],
        result: Callable[[P], object] = lambda _: None,
        *,
        limit: int = DEFAULT_LIMIT,
    ) -> None:
        for name, function in {"moves": moves, "first_to_move": first_to_move, "result": result}.items():
            require_one_argument(function, name)
        self._search = _Turns(moves, first_to_move, result, limit)

    def value(self, position: P) -> Any:
        """How the game comes out under best play: an `Outcome`, or the score."""
        return self._search.value(position)

    def wins(self, position: P) -> bool:
        """Whether the first player wins, or ends with a score above 0."""
        return bool(_rank(self.value(position)) > 0)

    def best_moves(self, position: P) -> list[P]:
        """The positions that the player to move can go to and keep `value`, each once, in the order of `moves`."""
        best = self.value(position)
        return [after for after in dict.fromkeys(self._search.options(position)) if self.value(after) == best]

"""The value of any finite game, from the moves of its two players."""

import sys
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from solutions.games.budget import GameError, brief
from solutions.games.language import tr
from solutions.games.values.canonical import canonical
from solutions.games.values.effort import MAX_STEPS, limited
from solutions.games.values.forms import Form, bottom_up
from solutions.games.values.game import Game, wrap

Position = TypeVar("Position", bound=Hashable)

DEFAULT_LIMIT = 500_000
STEPS_PER_MOVE = 25
BYTES_PER_MOVE = 200


def value_of(
    position: Position,
    left: Callable[[Position], Iterable[Position]],
    right: Callable[[Position], Iterable[Position]],
    *,
    limit: int = DEFAULT_LIMIT,
) -> Game:
    """The value of a position, in a game that the player who cannot move loses.

    Args:
        position: Any hashable value. It does not say whose turn it is.
        left: Gives the positions that Left can move to.
        right: Gives the positions that Right can move to.
        limit: How many moves the search may look at. A bulky position counts as several.

    Raises:
        GameError: The game is endless or too large, a position can repeat, or one is not hashable.
    """
    remaining = limit
    opened: set[Position] = set()

    def moves_from(current: Position, moves: Callable[[Position], Iterable[Position]]) -> list[Position]:
        nonlocal remaining
        following = []
        for option in moves(current):
            # Counting bulk stops positions that grow without end before they fill the memory.
            remaining -= 1 + sys.getsizeof(option) // BYTES_PER_MOVE
            if remaining < 0:
                raise _too_large(position, limit)
            following.append(_hashable(option))
        return following

    def options(current: Position) -> tuple[list[Position], list[Position]]:
        # Only a position whose value is still being worked out is asked for twice.
        if current in opened:
            raise _cycle(current)
        opened.add(current)
        return moves_from(current, left), moves_from(current, right)

    def value(_: Position, lefts: list[Form], rights: list[Form]) -> Form:
        return canonical(lefts, rights)

    with limited(max(MAX_STEPS, STEPS_PER_MOVE * limit)):
        return wrap(bottom_up(_hashable(position), {}, options, value))


def _hashable(position: Position) -> Position:
    try:
        hash(position)
    except TypeError:
        en = f"The position {brief(position)} is not hashable. Use tuples for lists, and frozensets for sets."
        ja = f"局面 {brief(position)} はハッシュできません。list は tuple に、set は frozenset にしてください。"
        raise GameError(tr(en, ja)) from None
    return position


def _too_large(start: object, limit: int) -> GameError:
    return GameError(
        tr(
            f"The game from {brief(start)} is endless, or has more than {limit:,} moves to look at. Check that play "
            "ends, start from a smaller position, add up the values of independent parts, or raise limit=.",
            f"{brief(start)} から始まるゲームは、終わらないか、調べる手が {limit:,} を超えます。"
            "必ず終わるルールか確かめ、局面を小さくする、独立な部分ごとの値を足す、"
            "limit= を増やす、のどれかを試してください。",
        )
    )


def _cycle(position: object) -> GameError:
    return GameError(
        tr(
            f"Moves can lead back to {brief(position)}, so the game has no finite value. Change the rules so that no "
            "position repeats, even when one player moves several times in a row.",
            f"局面 {brief(position)} に戻る手順があるので、値が定まりません。"
            "同じ人が続けて打っても局面が繰り返さないルールにしてください。",
        )
    )

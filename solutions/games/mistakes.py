"""Explains the usual slips in a `moves` function. It runs only after a search has failed, so it costs no speed."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from solutions.games.budget import BATCH, GameError, brief
from solutions.games.language import tr


def require_hashable(position: object) -> None:
    try:
        hash(position)
    except TypeError:
        raise GameError(
            tr(
                f"The position {brief(position)} is unhashable, so it cannot be remembered. "
                "Use a tuple in place of each list, and a frozenset in place of each set.",
                f"局面 {brief(position)} はハッシュできないため、メモ化できません。"
                "list は tuple に、set は frozenset に置き換えてください。",
            )
        ) from None


def wrong_move(move: object, wanted: str) -> GameError:
    return GameError(
        tr(
            f"`moves` gave {brief(move)}, but each move must be {wanted}.",
            f"`moves` が {brief(move)} を返しました。それぞれの手は {wanted} の形にしてください。",
        )
    )


def diagnose(
    moves: Callable[[Any], object], position: object, check_move: Callable[[Any], None] = require_hashable
) -> None:
    """Raise a `GameError` if the position or one of its moves has the wrong form."""
    require_hashable(position)
    try:
        options = moves(position)
        first = list(islice(options, BATCH)) if isinstance(options, Iterable) else None
    except Exception:
        return  # The fault is inside `moves`, and the reader's own traceback shows it best.
    if first is None:
        raise GameError(
            tr(
                f"`moves` returned {brief(options)} for {brief(position)}. "
                "Yield each move, or return a list of them: an empty one when there is no move.",
                f"`moves` が局面 {brief(position)} に対して {brief(options)} を返しました。"
                "手を一つずつ yield するか、手のリスト（手がなければ空のリスト）を返してください。",
            )
        ) from None
    for move in first:
        check_move(move)

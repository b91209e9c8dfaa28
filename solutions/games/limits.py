"""Where a search gives up, and what it tells the reader to change."""

import reprlib
import sys

from solutions.games.language import tr

DEFAULT_LIMIT = 2_000_000
"""New positions that one question may visit."""
MOVES_PER_POSITION = 10
"""One question may try this many times `limit` moves."""


class GameError(ValueError):
    """The game cannot be solved as it was given. The message says what to change."""


def brief(position: object) -> str:
    """A position, cut short enough for a message."""
    try:
        return reprlib.repr(position)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return f"<{type(position).__name__}, {sys.getsizeof(position):,} B>"


def too_large(start: object, limit: int) -> GameError:
    return GameError(
        tr(
            f"The game from {brief(start)} is endless or too large (limit={limit:,}).",
            f"{brief(start)} から始まるゲームは、終わらないか大きすぎます（limit={limit:,}）。",
        )
    )


def cycle(position: object) -> GameError:
    return GameError(
        tr(
            f"Play can return to {brief(position)}. Use CyclicSolver.",
            f"局面 {brief(position)} に戻る手順があります。CyclicSolver を使ってください。",
        )
    )

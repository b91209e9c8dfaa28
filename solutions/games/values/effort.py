"""A cap on the work of one operation: the form of a sum can be exponentially larger than its terms."""

from collections.abc import Iterator
from contextlib import contextmanager

from solutions.games.language import tr
from solutions.games.limits import GameError

MAX_STEPS = 2_000_000
"""Steps that one operation may take. A step is about one look at an option."""

_remaining: float | None = None


@contextmanager
def limited(steps: float = MAX_STEPS) -> Iterator[None]:
    """Cap the work of a block. Inside another such block, the outer cap holds."""
    global _remaining
    if _remaining is not None:
        yield
        return
    _remaining = steps
    try:
        yield
    finally:
        _remaining = None


def spend(steps: int) -> None:
    """Count work that is about to be done, and refuse it if it is past the cap."""
    global _remaining
    if _remaining is not None:
        _remaining -= steps
        if _remaining < 0:
            raise GameError(
                tr(
                    "This value is too complicated to work out. Use fewer or simpler terms, or smaller multiples "
                    "of * and ↑; a sum of switches can be judged from their means and temperatures alone.",
                    "この値は複雑すぎて計算できません。項を減らすか単純にする、または * や ↑ を小さくしてください。"
                    "スイッチの和なら、平均値と温度だけで勝敗が分かります。",
                )
            )

"""A cap on the work of one operation: the form of a sum can be exponentially larger than its terms."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

from solutions.games.budget import GameError
from solutions.games.language import tr

MAX_STEPS = 2_000_000
"""Steps that one operation may take. A step is about one look at an option."""

after_heavy_work: list[Callable[[], None]] = []
"""What to call between operations, once they have taken `MAX_STEPS` in all, to give memory back."""

_remaining: int | None = None
_spent = 0
_one_at_a_time = RLock()


@contextmanager
def limited(steps: int = MAX_STEPS) -> Iterator[None]:
    """Run one operation, with a cap on its work. Inside another operation, the outer cap holds."""
    global _remaining, _spent
    with _one_at_a_time:
        if _remaining is not None:
            yield
            return
        if _spent > MAX_STEPS:
            _spent = 0
            for forget in reversed(after_heavy_work):
                forget()
        _remaining = steps
        try:
            yield
        finally:
            _spent += steps - _remaining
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

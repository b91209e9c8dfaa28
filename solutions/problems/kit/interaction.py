"""For an `interactor.py`."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Protocol, TypeVar

from solutions.games.language import tr
from solutions.problems.model.dialogue import Lost, Referee
from solutions.problems.model.reader import INTEGER

__all__ = ["OPPONENTS", "Lost", "Match", "Referee", "either_side", "integers_in", "preferred"]

T = TypeVar("T")

OPPONENTS = ("lowest", "highest", "random")


def preferred(options: Sequence[T], opponent: str, rng: Random) -> T:
    """What one of `OPPONENTS` picks, from equally good options in rising order."""
    return rng.choice(options) if opponent == "random" else options[0 if opponent == "lowest" else -1]


def integers_in(line: str, count: int) -> tuple[int, ...]:
    words = line.split()
    if len(words) != count or not all(map(INTEGER.fullmatch, words)):
        wanted = "one integer" if count == 1 else f"{count} integers"
        raise Lost(tr(f"A move is {wanted}.", f"1 手は整数 {count} 個で出力してください。"))
    return tuple(map(int, words))


class Match(Protocol):
    """A game in progress, in which a player who cannot move loses."""

    def is_over(self) -> bool: ...

    def mover_wins(self) -> bool: ...

    def make(self, line: str) -> None:
        """Makes a move, or raises `Lost` if it is illegal."""

    def best_move(self) -> str: ...


def either_side(match: Match, resignation: str) -> Referee:
    """The program prints `First` or `Second`, and must then win. The judge sends `resignation` when it is stuck."""
    side = yield ""
    if side not in ("First", "Second"):
        raise Lost(tr("The first line must be First or Second.", "最初の行には First か Second を出力してください。"))
    slip = None if (side == "First") == match.mover_wins() else 1
    for said in count(1):
        reply = ""
        if said > 1 or side == "Second":
            if match.is_over():
                break
            if not slip and match.mover_wins():
                slip = said
            match.make(reply := match.best_move())
        if match.is_over():
            raise Lost(defeat(wrong_side=slip == 1), slip, reply)
        match.make((yield reply))
    return resignation


def defeat(wrong_side: bool) -> str:
    if wrong_side:
        return tr("It chose the losing side, and ran out of moves.", "負ける側を選んだため、手がなくなりました。")
    return tr(
        "It ran out of moves. It was winning until the marked move.",
        "手がなくなって負けました。印を付けた手の直前までは勝ち局面でした。",
    )

"""Toads and Frogs: a rule set written the plain way, as two move functions."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.games.values.from_rules import DEFAULT_LIMIT, value_of
from solutions.games.values.game import Game
from solutions.games.values.tokens import read_cells


def toads_and_frogs(strip: str, *, limit: int = DEFAULT_LIMIT) -> Game:
    """The value of a strip such as `"TT..FF"`.

    Left's toads (`T`) go right and Right's frogs (`F`) go left. A move is a step into an empty cell (`.`), or a jump
    over one animal of the other kind into an empty cell. `limit` is that of `value_of`.
    """
    expected = tr(
        "Write T for a toad, F for a frog and . for an empty cell.",
        "ヒキガエルは T、カエルは F、空きマスは . で書いてください。",
    )
    return value_of(read_cells(strip, "TF.", expected), toad_moves, frog_moves, limit=limit)


def toad_moves(strip: str) -> Iterator[str]:
    yield from _rewrites(strip, "T.", ".T")
    yield from _rewrites(strip, "TF.", ".FT")


def frog_moves(strip: str) -> Iterator[str]:
    yield from _rewrites(strip, ".F", "F.")
    yield from _rewrites(strip, ".TF", "FT.")


def _rewrites(strip: str, before: str, after: str) -> Iterator[str]:
    at = strip.find(before)
    while at >= 0:
        yield strip[:at] + after + strip[at + len(before) :]
        at = strip.find(before, at + 1)

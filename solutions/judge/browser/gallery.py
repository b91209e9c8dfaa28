"""What a run in the Lab or in "Edit and run" prints and draws."""

import sys
from collections.abc import Callable, Iterator
from typing import Any

from solutions.games import GameError, ProofCheck, Rows, Suggestions, Table, Thermograph
from solutions.games.budget import brief
from solutions.games.drawing import Figure
from solutions.games.language import tr

LONGEST_POSITION = 200
DRAWN: tuple[Any, ...] = (Figure, ProofCheck, Rows, Suggestions, Table, Thermograph)
Piece = tuple[str, ...]
"""A kind and its content, as listed in docs/assets/js/python/protocol.js. Only a drawing is markup."""


def markup_of(thing: object) -> str | None:
    """By the library's own method: a reader's `_repr_html_`, even in a subclass, is never asked."""
    return next((kind._repr_html_(thing) for kind in DRAWN if isinstance(thing, kind)), None)


def drawing(thing: object) -> Piece:
    return "drawing", markup_of(thing) or ""


def spelled(position: object) -> str:
    """Whole, if a reader could still copy it."""
    text = repr(position)
    return text if len(text) <= LONGEST_POSITION else brief(position)


class Gallery:
    """Stands in for `display`: keeps each drawing, with its place in the printed text."""

    def __init__(self, printed_so_far: Callable[[], int], room: int) -> None:
        self._printed_so_far, self._room = printed_so_far, room
        self._drawings: list[tuple[int, str]] = []

    def display(self, thing: object) -> None:
        markup = markup_of(thing)
        if markup is None:
            print(repr(thing))
            return
        self._room -= len(markup)
        if self._room < 0:
            raise GameError(
                tr("That is too much to draw. Show less.", "図が多すぎます。表示する量を減らしてください。")
            )
        sys.stdout.flush()
        self._drawings.append((self._printed_so_far(), markup))

    def pieces(self, printed: bytes) -> Iterator[Piece]:
        start = 0
        for end, markup in (*self._drawings, (len(printed), "")):
            if text := printed[start:end].decode(errors="backslashreplace").rstrip():
                yield "text", text
            if markup:
                yield "drawing", markup
            start = end

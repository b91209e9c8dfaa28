"""A figure that knows where its pieces are."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypedDict

from solutions.games.drawing import Colour, Figure, Point, element, number
from solutions.games.language import tr
from solutions.games.rows import text_width as columns

MARGIN = 12
# Whatever names a piece: an index, a pair of them, a vertex. Not Hashable, because Mapping is invariant in its keys.
PieceId = Any
Token = Literal["shared", "first", "second", "white", "black"]


class Look(TypedDict, total=False):
    """The options that every view takes."""

    tokens: Mapping[PieceId, Token]
    """Playing pieces that stand on the board. On a pile, the kind of its stones."""
    gone: Collection[PieceId]
    """Taken, cut or visited: drawn as a faint outline, so that the rest of the board stays where it is."""
    marks: Mapping[PieceId, object]
    """A few characters in a badge, such as a Grundy number."""
    fills: Mapping[PieceId, Colour]
    """Colours. They are not in the text alternative, so say the same with `marks` or a `caption`."""
    highlight: Collection[PieceId]
    """Ringed, to draw the eye."""
    arrows: Iterable[tuple[PieceId, PieceId]]
    """Arrows from piece to piece."""
    caption: str
    """One line under the board."""
    description: str
    """Replaces the generated text alternative."""


@dataclass(frozen=True)
class Piece:
    """Something on a board that can be pointed at: what it is called, and the rounded box around it."""

    name: str
    centre: Point
    width: float
    height: float
    radius: float = 6
    angle: float = 0
    badge: Point = (1, -1)
    """Where a mark goes: from -1 to 1 across the box, and down it."""

    def outline(self, attributes: Mapping[str, object], grow: float = 0) -> str:
        """The box as an SVG element, `grow` pixels larger on each side."""
        (x, y), width, height = self.centre, self.width + 2 * grow, self.height + 2 * grow
        box = {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height, "rx": self.radius + grow}
        turn = {"transform": f"rotate({number(self.angle)} {number(x)} {number(y)})"} if self.angle else {}
        return element("rect", {**box, **turn, **attributes})


@dataclass(repr=False)
class Board(Figure):
    """What a view returns. Draw on it like any figure: `board[piece].centre` tells where."""

    pieces: dict[PieceId, Piece] = field(default_factory=dict)

    def __getitem__(self, piece: PieceId) -> Piece:
        if piece not in self.pieces:
            raise ValueError(f"The board has no piece {piece!r}. It has: {', '.join(map(repr, self.pieces))}")
        return self.pieces[piece]


def stack(*boards: Board) -> Board:
    """Several boards as one, from top to bottom. Their pieces need different ids."""
    whole = Board(max(board.width for board in boards), 0, " ".join(board.description for board in boards))
    for board in boards:
        right, down = (whole.width - board.width) / 2, whole.height
        shift = {"transform": f"translate({number(right)} {number(down)})"}
        whole.shapes += [element("g", shift, shape) if right or down else shape for shape in board.shapes]
        for key, piece in board.pieces.items():
            if key in whole.pieces:
                raise ValueError(f"Two stacked boards both have a piece {key!r}. Give the cards other `ids`.")
            whole.pieces[key] = replace(piece, centre=(piece.centre[0] + right, piece.centre[1] + down))
        whole.height += board.height
    return whole


def text_width(text: object, size: float = 14) -> float:
    """A generous estimate, since the reader's font is unknown."""
    return size * (0.4 * columns(str(text)) + 0.22 * len(str(text)))


def listed(items: Iterable[object]) -> str:
    """Items of a text alternative, as a list in the current language."""
    return tr(", ", "、").join(map(str, items)) or tr("none", "なし")

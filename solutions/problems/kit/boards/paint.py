"""What the views share: how one piece is painted, and how the options of `Look` are laid over a board."""

from collections.abc import Iterable, Sequence
from html import escape
from math import dist

from solutions.games.drawing import Colour, element, paint, style
from solutions.games.language import tr
from solutions.problems.kit.boards.board import MARGIN, Board, Look, Piece, PieceId, Token, listed, stack, text_width

STRONG: set[Colour] = {"ink", "muted", "first", "second", "accent"}
# Fill and text. White and black stay white and black in the dark theme, so they are not palette colours.
TOKEN_COLOURS: dict[Token, tuple[str, str]] = {
    "shared": (paint("accent"), paint("paper")),
    "first": (paint("first"), paint("paper")),
    "second": (paint("second"), paint("paper")),
    "white": ("#fff", "#111"),
    "black": ("#111", "#fff"),
}


def token_name(token: Token) -> str:
    return {
        "shared": tr("Token", "駒"),
        "first": tr("Blue", "青"),
        "second": tr("Red", "赤"),
        "white": tr("White", "白"),
        "black": tr("Black", "黒"),
    }[token]


def draw_token(board: Board, place: Piece, token: Token, text: object = "") -> None:
    """A disc that fills `place`. The second player's is square, so that colour is not the only difference."""
    fill, ink = TOKEN_COLOURS[token]
    corner = 4 if token == "second" else min(place.width, place.height) / 2
    look = f"fill:{fill};stroke:{paint('ink')};stroke-width:1.2"
    board.shapes.append(place.outline({"rx": corner, "style": look}))
    if str(text):
        at = {"x": place.centre[0], "y": place.centre[1] + 4.9, "font-size": 14, "font-weight": 700}
        board.shapes.append(element("text", {**at, "style": f"fill:{ink}"}, escape(str(text))))


def draw_face(
    board: Board, key: PieceId, lines: Sequence[object], look: Look, *, fill: Colour, stroke: Colour, size: float = 14
) -> None:
    """A piece's box with its lines of text, or the faint trace of it if it is gone."""
    piece, gone = board[key], key in look.get("gone", ())
    fill = "paper" if gone else look.get("fills", {}).get(key, fill)
    board.shapes.append(piece.outline({"style": style(fill, "line" if gone else stroke, 1.2, dashed=gone)}))
    ink: Colour = "muted" if gone else "paper" if fill in STRONG else "ink"
    x, y = piece.centre
    for row, line in enumerate(lines):
        if str(line):
            board.text((x, y + (row - (len(lines) - 1) / 2) * (size + 8)), line, fill=ink, size=size)


def finish(board: Board, look: Look) -> Board:
    """Lay arrows, highlights, marks and the caption over a drawn board, and add them to its text alternative."""
    if unknown := look.keys() - Look.__annotations__.keys():
        raise TypeError(f"A view has no option {min(unknown)!r}. Every view takes: {', '.join(Look.__annotations__)}")
    for key in look.get("fills", {}):
        board[key]  # a wrong id is an error, not a colour that silently fails to show
    standing: dict[str, list[str]] = {}
    for key, token in look.get("tokens", {}).items():
        standing.setdefault(token_name(token), []).append(board[key].name)
    notes = standing | {
        tr("Gone", "使用済み"): _names(board, look.get("gone", ())),
        tr("Highlighted", "強調"): _names(board, look.get("highlight", ())),
        tr("Arrows", "矢印"): [_draw_arrow(board, board[tail], board[tip]) for tail, tip in look.get("arrows", ())],
    }
    for piece in dict.fromkeys(board[key] for key in look.get("highlight", ())):
        board.shapes.append(piece.outline({"style": style("none", "accent", 3)}, grow=1))
    notes[tr("Marks", "印")] = [_draw_mark(board, board[key], mark) for key, mark in look.get("marks", {}).items()]
    for title, names in notes.items():
        if names:
            board.description += tr(f" {title}: {listed(names)}.", f"{title}：{listed(names)}。")
    if caption := look.get("caption"):
        line = Board(text_width(caption) + 2 * MARGIN, 26, caption)
        line.text((line.width / 2, 9), caption)
        board = stack(board, line)
    board.description = look.get("description", board.description)
    return board


def _names(board: Board, keys: Iterable[PieceId]) -> list[str]:
    """In the board's order, since a set of strings has no order that lasts from one run to the next."""
    chosen = {board[key] for key in keys}
    return [piece.name for piece in dict.fromkeys(board.pieces.values()) if piece in chosen]


def _draw_arrow(board: Board, tail: Piece, tip: Piece) -> str:
    if tail.centre == tip.centre:
        raise ValueError(f"An arrow needs two different pieces, but both of its ends are {tail.name}")
    gap = min(min(tail.width, tail.height) / 2, dist(tail.centre, tip.centre) / 4)
    board.arrow(tail.centre, tip.centre, stroke="accent", stroke_width=2.5, gap=gap)
    return f"{tail.name} → {tip.name}"


def _draw_mark(board: Board, piece: Piece, mark: object) -> str:
    x = piece.centre[0] + piece.badge[0] * (piece.width / 2 - 3)
    y = piece.centre[1] + piece.badge[1] * (piece.height / 2 - 3)
    width = max(17, text_width(mark, 11) + 7)
    x, y = min(x, board.width - width / 2 - 1), max(y, 9.5)
    board.rect((x - width / 2, y - 8.5), width, 17, fill="mark", stroke="muted", radius=8.5)
    board.text((x, y), mark, size=11, bold=True)
    return f"{piece.name} = {mark}"

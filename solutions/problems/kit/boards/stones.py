"""Piles of stones."""

from collections.abc import Sequence
from typing import Unpack

from solutions.games.drawing import style
from solutions.games.language import tr
from solutions.problems.kit.boards.board import MARGIN, Board, Look, Piece, listed, text_width
from solutions.problems.kit.boards.paint import draw_token, finish

STONE = 30
DISC = 27
STEP = 14
FOOT = 46
BADGE_INSET = 10


def piles(
    counts: Sequence[int],
    *,
    labels: Sequence[object] | None = None,
    room: int = 0,
    tall: int = 6,
    stairs: bool = False,
    **look: Unpack[Look],
) -> Board:
    """Piles side by side, each over its count and its label. Pieces: pile `i` and stone `(i, stones under it)`.

    A pile goes on in a new column after `tall` stones. Each has `room` for at least that many stones: give the largest
    count of the game, and the piles stay where they are as they shrink. `stairs` puts each pile a step higher.
    """
    names = [str(label) for label in labels or [tr(f"pile {i + 1}", f"山 {i + 1}") for i in range(len(counts))]]
    rows = min(tall, max([1, room, *counts]))
    columns = [-(-max(1, room, count) // tall) for count in counts]
    widths = [max(STONE * across + 8, text_width(name, 12) + 2) for across, name in zip(columns, names, strict=True)]
    rise, gap = (STEP, 0) if stairs else (0, 6)
    headroom = rows * STONE + (26 if look.get("marks") else 4)
    ground = MARGIN + headroom + rise * max(0, len(counts) - 1)
    sizes = listed(
        tr(f"{name} has {count}", f"「{name}」に {count} 個") for name, count in zip(names, counts, strict=True)
    )
    width = 2 * MARGIN + sum(widths) + gap * max(0, len(counts) - 1)
    board = Board(width, ground + FOOT + MARGIN / 2, tr(f"Piles: {sizes}.", f"{sizes}あります。"))
    left: float = MARGIN
    for i, (count, name, across, wide) in enumerate(zip(counts, names, columns, widths, strict=True)):
        x, floor = left + wide / 2, ground - rise * i
        top, bottom = floor - headroom, ground + FOOT
        # The badge lies inside the box, so that an outline of the pile does not cross it.
        badge = (0, -1 + BADGE_INSET / ((bottom - top) / 2 - 3))
        board.pieces[i] = Piece(name, (x, (top + bottom) / 2), wide, bottom - top, badge=badge)
        board.rect((left, floor), wide, ground - floor + 4, fill="line", stroke="none", radius=0 if stairs else 2)
        board.text((x, ground + 17), count, size=15, bold=True)
        board.text((x, ground + 34), name, size=12, fill="muted")
        for under in range(count):
            column, row = divmod(under, tall)
            centre = (x + (column - (across - 1) / 2) * STONE, floor - (row + 0.5) * STONE)
            called = tr(f"stone {under + 1} of {name}", f"「{name}」の {under + 1} 個目")
            board.pieces[i, under] = Piece(called, centre, DISC, DISC, DISC / 2)
            _draw_stone(board, (i, under), look)
        left += wide + gap
    return finish(board, look)


def _draw_stone(board: Board, stone: tuple[int, int], look: Look) -> None:
    """A stone looks as its pile does, unless it has a look of its own."""
    tokens, fills, gone = look.get("tokens", {}), look.get("fills", {}), look.get("gone", ())
    pile, disc = stone[0], board[stone]
    if stone in gone or pile in gone:
        board.shapes.append(disc.outline({"style": style("none", "line", 1.2, dashed=True)}))
    elif token := tokens.get(stone, tokens.get(pile)):
        draw_token(board, disc, token)
    else:
        board.shapes.append(disc.outline({"style": style(fills.get(stone, fills.get(pile, "mark")), "muted", 1.2)}))

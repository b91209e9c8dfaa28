"""Views made of boxes in rows: cards, grids and intervals."""

from collections.abc import Sequence
from typing import Unpack

from solutions.games.language import tr
from solutions.problems.kit.boards.board import MARGIN, Board, Look, Piece, PieceId, listed, text_width
from solutions.problems.kit.boards.paint import draw_face, draw_token, finish

GAP = 6
ROW_WIDTH = 360


def cards(
    faces: Sequence[object],
    *,
    ids: Sequence[PieceId] | None = None,
    labels: Sequence[object] | None = None,
    per_row: int | None = None,
    **look: Unpack[Look],
) -> Board:
    """A row of cards, letters, words or squares, which wraps when it is long. Pieces: `ids`, or else 0, 1, 2, ...

    A face that is a tuple is written on several lines. `labels` go under the cards.
    """
    texts = [face if isinstance(face, tuple) else (face,) for face in faces]
    below = [str(label) for label in labels or [""] * len(texts)]
    widths = [text_width(line, 16) + 14 for lines in texts for line in lines] + [text_width(t, 12) for t in below]
    wide, high = max([36, *widths]), 22 + 24 * max(map(len, texts), default=1)
    per_row = max(1, min(len(texts), per_row or int((ROW_WIDTH + GAP) // (wide + GAP))))
    pitch = high + GAP + (18 if labels else 0)
    names = [_card_name(lines, label, i) for i, (lines, label) in enumerate(zip(texts, below, strict=True))]
    board = Board(
        2 * MARGIN + per_row * (wide + GAP) - GAP,
        2 * MARGIN + max(1, -(-len(texts) // per_row)) * pitch - GAP,
        tr(f"In order: {listed(names)}.", f"並び：{listed(names)}。"),
    )
    for i, (key, lines) in enumerate(zip(range(len(texts)) if ids is None else ids, texts, strict=True)):
        if key in board.pieces:
            raise ValueError(f"Two cards have the id {key!r}")
        row, column = divmod(i, per_row)
        x, y = MARGIN + column * (wide + GAP) + wide / 2, MARGIN + row * pitch + high / 2
        board.pieces[key] = Piece(names[i], (x, y), wide, high)
        token = look.get("tokens", {}).get(key)
        draw_face(board, key, () if token else lines, look, fill="shade", stroke="muted", size=16)
        if token:
            draw_token(board, Piece("", (x, y), wide - 6, 30), token, " ".join(map(str, lines)))
        if below[i]:
            board.text((x, y + high / 2 + 11), below[i], size=12, fill="muted")
    return finish(board, look)


def _card_name(lines: Sequence[object], label: str, index: int) -> str:
    face = " / ".join(map(str, lines))
    return f"{label} ({face})" if label and face else face or label or str(index + 1)


def grid(
    rows: Sequence[Sequence[object]],
    *,
    row_labels: Sequence[object] | None = None,
    column_labels: Sequence[object] | None = None,
    upward: bool = False,
    cell: float = 38,
    **look: Unpack[Look],
) -> Board:
    """A grid, from strings or lists. Pieces: `(row, column)`.

    "." is an empty cell, "#" a wall and None no cell at all; anything else is written in its cell. Rows and columns
    are labelled from 1, unless you give labels. `upward` puts row 0 at the bottom, as in a plot.
    """
    across = max(map(len, rows), default=0)
    down_side, along_top = row_labels or range(1, len(rows) + 1), column_labels or range(1, across + 1)
    left = MARGIN + max((text_width(label, 12) for label in down_side), default=0) + 4
    top = MARGIN if upward else MARGIN + 12
    board = Board(left + across * cell + MARGIN, 2 * MARGIN + 12 + len(rows) * cell, _grid_text(rows, down_side))
    for column, label in zip(range(across), along_top, strict=True):
        y = board.height - MARGIN if upward else MARGIN
        board.text((left + (column + 0.5) * cell, y), label, size=12, fill="muted")
    for row, (contents, label) in enumerate(zip(rows, down_side, strict=True)):
        y = top + (len(rows) - row - 0.5 if upward else row + 0.5) * cell
        board.text((left - 6, y), label, size=12, fill="muted", anchor="end")
        for column, content in enumerate(contents):
            if content is None:
                continue
            key, centre = (row, column), (left + (column + 0.5) * cell, y)
            name = tr(f"row {label} column {along_top[column]}", f"{label} 行 {along_top[column]} 列")
            board.pieces[key] = Piece(name, centre, cell - 2, cell - 2, 3)
            text = "" if content in (".", "#") else content
            token = look.get("tokens", {}).get(key)
            draw_face(
                board,
                key,
                [] if token else [text],
                look,
                fill="muted" if content == "#" else "shade",
                stroke="line",
                size=min(16, cell / 2),
            )
            if token:
                draw_token(board, Piece("", centre, cell - 10, cell - 10), token, text)
    return finish(board, look)


def _grid_text(rows: Sequence[Sequence[object]], labels: Sequence[object]) -> str:
    words = {".": tr("empty", "空き"), "#": tr("wall", "壁")}
    lines = [listed(words.get(str(cell), cell) for cell in row if cell is not None) for row in rows]
    return tr("A grid.", "マス目。") + "".join(
        tr(f" Row {label}: {line}.", f"{label} 行目：{line}。") for label, line in zip(labels, lines, strict=True)
    )


def spans(intervals: Sequence[tuple[int, int]], **look: Unpack[Look]) -> Board:
    """Half-open intervals as bars over a number line. Pieces: 0, 1, 2, ... in the order given."""
    ends = sorted({end for interval in intervals for end in interval}) or [0, 1]
    if any(left >= right for left, right in intervals):
        raise ValueError(f"Each interval needs left < right: {intervals}")
    unit = min(56, 340 / (ends[-1] - ends[0]))
    x = {end: 1.5 * MARGIN + (end - ends[0]) * unit for end in ends}
    lanes: list[list[int]] = []
    for i in sorted(range(len(intervals)), key=intervals.__getitem__):
        free = next((lane for lane in lanes if intervals[lane[-1]][1] <= intervals[i][0]), None)
        if free is None:
            lanes.append(free := [])
        free.append(i)
    names = [f"[{left}, {right})" for left, right in intervals]
    axis = MARGIN + len(lanes) * 36 + 2
    board = Board(x[ends[-1]] + 1.5 * MARGIN, axis + 26, tr(f"Intervals: {listed(names)}.", f"区間：{listed(names)}。"))
    board.line([(x[ends[0]], axis), (x[ends[-1]], axis)], stroke="muted")
    for end in ends:
        board.line([(x[end], MARGIN), (x[end], axis + 4)], stroke="line", stroke_width=0.7)
        board.text((x[end], axis + 14), end, size=12, fill="muted")
    for level, lane in enumerate(lanes):
        for i in lane:
            left, right = (x[end] for end in intervals[i])
            piece = board.pieces[i] = Piece(
                names[i], ((left + right) / 2, axis - 21 - level * 36), right - left - 2, 30
            )
            text = names[i] if text_width(names[i], 11) <= piece.width + 4 else ""
            if token := look.get("tokens", {}).get(i):
                draw_token(board, piece, token, text)
            else:
                draw_face(board, i, [text], look, fill="shade", stroke="muted", size=12)
    return finish(board, look)

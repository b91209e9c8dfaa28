from itertools import pairwise

from solutions.games.drawing import Colour
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid

HEIGHTS = (9, 8, 8, 7, 7, 5, 5, 5, 2, 1)
# The grid view names a cell by its row and then its column.
Cell = tuple[int, int]
CELLS = [(y, x) for x, height in enumerate(HEIGHTS) for y in range(height)]


def diagram(texts: dict[Cell, str], path: list[Cell], description: str) -> Board:
    """The cells with a text are shaded, and the end of the path is marked."""
    xs, ys = range(len(HEIGHTS)), range(HEIGHTS[0])
    rows = [[texts.get((y, x), ".") if y < HEIGHTS[x] else None for x in xs] for y in ys]
    fills: dict[Cell, Colour] = {cell: "shade" if cell in texts else "paper" for cell in CELLS}
    fills[path[-1]] = "mark"
    board = grid(rows, row_labels=ys, column_labels=xs, upward=True, cell=30, fills=fills, description=description)
    for start, end in pairwise(path):
        board.arrow(board[start].centre, board[end].centre, stroke="first", stroke_width=2, gap=4)
    return board


def cutting() -> Board:
    """What is left after eating two piles and three rows."""
    return diagram(
        {(y, x): "●" for y, x in CELLS if x >= 2 and y >= 3},
        [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1), (3, 2)],
        tr(
            f"Piles {HEIGHTS} as columns. Two columns and three rows are eaten; the rest has its corner at (2, 3).",
            f"山 {HEIGHTS} を列として並べた図です。左の 2 列と下の 3 行が食べられ、残りの左下の角は (2, 3) です。",
        ),
    )


def runs() -> Board:
    z = max(x for y, x in CELLS if x == y)
    return diagram(
        {(y, x): str(x + y - 2 * z) for y, x in CELLS if min(x, y) == z and x != y},
        [(i, i) for i in range(z + 1)],
        tr(
            f"The diagonal from the origin ends at ({z}, {z}). From there one straight run goes up and one goes right.",
            f"原点からの斜線は ({z}, {z}) で終わります。そこから上と右へ、一本道が 1 本ずつ延びています。",
        ),
    )

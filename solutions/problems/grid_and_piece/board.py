"""Grid and Piece on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.grid_and_piece.rules import Cell, moves
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.generators import Grid
from solutions.problems.kit.play import Move, OutcomeGame

GRIDS = [
    (".....", "..#..", ".....", "...#."),
    ("...", "...", "..."),
    ("......", ".#..#.", "...#..", "#.....", "..#..."),
    (".......", "...#...", ".#...#.", ".......", "..#.#..", "......#"),
]


def draw(rows: Grid, cell: Cell) -> Board:
    return grid(rows, tokens={cell: "shared"})


def describe(before: Cell, after: Cell) -> Move:
    names = {(1, 0): tr("Down", "下へ"), (0, 1): tr("Right", "右へ"), (1, 1): tr("Down and right", "右下へ")}
    return Move(names[after[0] - before[0], after[1] - before[1]], [after])


def starts() -> Iterator[OutcomeGame[Cell]]:
    for rows in GRIDS:
        yield OutcomeGame(
            title=f"{len(rows)} × {len(rows[0])}",
            how=tr(
                "Pick a free cell to the right of the piece, below it, or diagonally below and to the right.",
                "駒の右、下、右下のうち、障害物のないマスを選びます。",
            ),
            position=(0, 0),
            moves=partial(moves, rows),
            draw=partial(draw, rows),
            describe=describe,
            case=rows,
            expect=lambda answer: answer == "First",
        )

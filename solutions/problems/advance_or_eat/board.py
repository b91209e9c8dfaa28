"""Advance or Eat on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.advance_or_eat.rules import Position, moves
from solutions.problems.kit.boards import Board, Token, grid
from solutions.problems.kit.generators import Grid
from solutions.problems.kit.play import Move, OutcomeGame, changed


def pieces(rows: Grid) -> dict[tuple[int, int], Token]:
    colours: dict[str, Token] = {"W": "white", "B": "black"}
    return {(i, j): colours[cell] for i, row in enumerate(rows) for j, cell in enumerate(row) if cell != "."}


def draw(position: Position) -> Board:
    return grid(position[0], tokens=pieces(position[0]), cell=44)


def describe(before: Position, after: Position) -> Move:
    *above, row = changed(before[0], after[0])
    (column,) = changed(before[0][row], after[0][row])
    cell = f"({row + 1}, {column + 1})"
    label = tr(f"Advance {cell}", f"{cell} を進める") if above else tr(f"Eat {cell}", f"{cell} を食べる")
    return Move(label, [(row, column)])


def starts() -> Iterator[OutcomeGame[Position]]:
    for rows in [("..B", "B..", "WW."), ("..", "WB"), ("B..", ".WW", "..."), ("....", "B...", "W.B.", ".W..")]:
        yield OutcomeGame(
            title=" / ".join(rows),
            how=tr(
                "Pick a piece of your own to move it up, or one of your opponent's to eat it.",
                "自分の駒を選ぶと 1 マス上へ進め、相手の駒を選ぶと食べます。",
            ),
            position=(rows, "W"),
            moves=moves,
            draw=draw,
            describe=describe,
            case=rows,
            expect=lambda answer: answer == "Takahashi",
            sides=(tr("White", "白"), tr("Black", "黒")),
        )

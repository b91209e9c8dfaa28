from itertools import product

from solutions.games import Game, value_of
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.advance_or_eat.board import pieces
from solutions.problems.advance_or_eat.rules import moves
from solutions.problems.kit.boards import grid
from solutions.problems.kit.generators import Grid


def game_value(rows: Grid) -> Game:
    """The value by the general theory, which does not assume that it is a number."""
    return value_of(
        rows,
        lambda rows: [after for after, _ in moves((rows, "W"))],
        lambda rows: [after for after, _ in moves((rows, "B"))],
    )


def short_columns() -> Figure:
    columns = sorted(product(".WB", repeat=2), key=game_value)
    values = [str(game_value(column)).replace("-", "−") for column in columns]
    rows = tuple(map("".join, zip(*columns, strict=True)))
    told = ", ".join(f"{''.join(column)} = {value}" for column, value in zip(columns, values, strict=True))
    description = tr("Columns from the top down, and their values: ", "上から読んだ列とその値: ") + told
    return grid(rows, column_labels=values, tokens=pieces(rows), description=description)

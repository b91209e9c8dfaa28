"""The figure of the chapter on counting."""

from solutions.examples.counting import transform
from solutions.games.drawing import Figure
from solutions.problems.kit.boards import grid


def signs() -> Figure:
    rows = [transform([int(x == mask) for x in range(8)]) for mask in range(8)]
    return grid(
        [["+" if sign > 0 else "−" for sign in row] for row in rows],
        row_labels=[f"m = {mask}" for mask in range(8)],
        column_labels=range(8),
        cell=30,
        fills={(mask, x): "mark" for mask, row in enumerate(rows) for x, sign in enumerate(row) if sign < 0},
    )

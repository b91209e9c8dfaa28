from itertools import product

from solutions.games import Solver
from solutions.games.drawing import Colour, Figure, Point
from solutions.games.language import tr
from solutions.problems.harlequin.rules import moves

CELL = 46
SIDE = 3


def draw_step(figure: Figure, corner: Point, cell: tuple[int, int]) -> None:
    """The table as far as `cell`, with arrows for that cell's moves."""
    wins = Solver(moves).wins

    def centre(apples: tuple[int, ...]) -> Point:
        return corner[0] + (apples[0] + 0.5) * CELL, corner[1] + (apples[1] + 0.5) * CELL

    for other in product(range(SIDE), repeat=2):
        x, y = centre(other)
        known = other[::-1] <= cell[::-1]
        fill: Colour = ("win" if wins(other) else "lose") if known else "none"
        figure.rect((x - CELL / 2, y - CELL / 2), CELL, CELL, fill=fill)
        if known:
            figure.text((x, y), tr("W", "勝") if wins(other) else tr("L", "負"), bold=not wins(other))
    x, y = centre(cell)
    figure.rect((x - CELL / 2, y - CELL / 2), CELL, CELL, stroke="ink", stroke_width=2.5)
    for option in moves(cell):
        figure.arrow((x, y), centre(option), gap=11, stroke="ink" if wins(option) else "second", dashed=wins(option))
    verdict = tr("wins", "は勝ち") if wins(cell) else tr("loses", "は負け")
    figure.text((corner[0] + SIDE * CELL / 2, corner[1] - 13), f"{cell} {verdict}")


def how_it_fills() -> Figure:
    description = tr(
        "Four steps in filling the table. (1, 0) and (1, 1) have a move to a losing cell; (2, 0) and (2, 2) have none.",
        "表を埋める 4 つの場面です。(1, 0) と (1, 1) からは負けのマスへ動けますが、(2, 0) と (2, 2) からは動けません。",
    )
    figure = Figure(320, 352, description)
    for index, cell in enumerate([(1, 0), (2, 0), (1, 1), (2, 2)]):
        draw_step(figure, (10 + index % 2 * 162, 30 + index // 2 * 176), cell)
    return figure

from itertools import product
from math import cos, pi, sin

from solutions.games import Solver
from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.circle_game.rules import Circle

CIRCLE = Circle(d=8, k=1)
CELLS = [(x, y) for x, y in product(range(CIRCLE.d + 1), repeat=2) if CIRCLE.holds((x, y))]
STEP = 35


def at(x: float, y: float) -> Point:
    return 38 + x * STEP, 302 - y * STEP


def quarter_circle(description: str) -> Figure:
    figure = Figure(340, 340, description)
    arc = [at(CIRCLE.d * cos(pi * i / 80), CIRCLE.d * sin(pi * i / 80)) for i in range(41)]
    figure.line([at(0, 0), *arc, at(0, 0)], stroke="line", fill="shade")
    for i in range(CIRCLE.d + 1):
        figure.text(at(i, -0.8), i, fill="muted", size=12)
        figure.text(at(-0.8, i), i, fill="muted", size=12)
    return figure


def board() -> Figure:
    figure = quarter_circle(
        tr(
            "The grid points inside a quarter circle of radius 8. The token at the origin can step right or up.",
            "半径 8 の四分円に入る格子点です。原点の駒は右か上へ進めます。",
        )
    )
    for cell in CELLS:
        figure.circle(at(*cell), 2.5, fill="muted", stroke="none")
    for step in CIRCLE.moves((0, 0)):
        figure.arrow(at(0, 0), at(*step), stroke="first", stroke_width=2.5, gap=3)
    figure.circle(at(0, 0), 8, fill="first", stroke="none")
    return figure


def proof_step() -> Figure:
    figure = Figure(
        300,
        230,
        tr(
            "P moves to A or B, and both move to Q. Q moves to A′, on A's diagonal, or to B′, on B's.",
            "P からは A か B へ、どちらからも Q へ動けます。Q からは、A と同じ斜線上の A′ か、B と同じ斜線上の B′ へ動けます。",
        ),
    )
    cells = {"P": (0, 0), "A": (1, 0), "B": (0, 1), "Q": (1, 1), "A′": (2, 1), "B′": (1, 2)}
    place = {name: (65 + 85 * x, 200 - 85 * y) for name, (x, y) in cells.items()}
    for near, far in (("P", "Q"), ("A", "A′"), ("B", "B′")):
        figure.line([place[near], place[far]], stroke="accent", dashed=True)
    for source, target in product(cells, repeat=2):
        if cells[target] in CIRCLE.moves(cells[source]):
            figure.arrow(place[source], place[target], gap=21)
    for name in cells:
        figure.circle(place[name], 18, fill="mark" if name in "PQ" else "paper")
        figure.text(place[name], name, size=16)
    return figure


def rim() -> Figure:
    figure = quarter_circle(
        tr(
            "The last cell of each diagonal, with its Grundy number. They form a staircase along the circle.",
            "各斜線の最後のマスと、その Grundy 数です。円周に沿って階段状に並びます。",
        )
    )
    grundy = Solver(CIRCLE.moves).grundy
    z = max(x for x, y in CELLS if x == y)
    figure.line([at(0, 0), at(z, z)], stroke="accent", dashed=True)
    for x, y in CELLS:
        if x >= z and not CIRCLE.holds((x + 1, y + 1)):
            figure.circle(at(x, y), 13, fill="win" if grundy((x, y)) else "lose", stroke_width=3 if x == y else 1)
            figure.text(at(x, y), grundy((x, y)))
        else:
            figure.circle(at(x, y), 2.5, fill="muted", stroke="none")
    return figure

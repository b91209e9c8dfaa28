"""The figures of the chapter on trees. Every value in them is found by search."""

from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.game_on_tree.rules import SOLVER
from solutions.problems.kit.trees import Edges, from_parents, path

Picture = tuple[Edges, list[Point]]  # the places of the vertices 1, 2, ...
STALK: Picture = (path(5), [(0, height) for height in range(5)])


def steps(*pictures: Picture) -> Figure:
    figure = Figure(114 * len(pictures), 196, tr("Pictures and their values.", "図形とその値。"))
    for step, (edges, places) in enumerate(pictures):
        middle, value = 57 + 114 * step, SOLVER.grundy(edges)
        at = {vertex: (middle + 22 * x, 160 - 36 * y) for vertex, (x, y) in enumerate(places, 1)}
        figure.line([(middle - 40, 160), (middle + 40, 160)], stroke="muted", stroke_width=3)
        for u, v in edges:
            figure.line([at[u], at[v]], stroke="accent", stroke_width=3)
        for point in at.values():
            figure.circle(point, 4.5, fill="paper")
        if step:
            figure.arrow((middle - 66, 140), (middle - 44, 140), stroke="muted")
        figure.text((middle, 180), f"g = {value}", bold=True)
        figure.description += f" {', '.join(f'{u}–{v}' for u, v in edges)}: g = {value}."
    return figure


def pruning() -> Figure:
    trunk: list[Point] = [(0, 0), (0, 1), (-1, 2), (1, 2), (1, 3)]
    return steps(
        (from_parents((1, 2, 2, 4, 4, 4)), [*trunk, (0, 3), (2, 3)]),
        (from_parents((1, 2, 2, 4)), trunk),
        STALK,
    )


def fusing() -> Figure:
    return steps(
        (((1, 2), (2, 3), (3, 4), (4, 2), (4, 5), (5, 6)), [(0, 0), (0, 1), (-1, 2), (1, 2), (1, 3), (1, 4)]),
        (from_parents((1, 2, 2, 2, 2, 6)), [(0, 0), (0, 1), (-1.7, 1.6), (-1, 2), (0, 2), (1, 2), (1, 3)]),
        STALK,
    )

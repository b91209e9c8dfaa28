from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.game_on_tree.rules import SOLVER
from solutions.problems.kit.boards import tree
from solutions.problems.kit.trees import from_parents

WORKED = from_parents((1, 1, 2, 2, 3, 3, 4, 4, 6))


def stems() -> Figure:
    """Three trees, and under each the same tree on a stem."""
    figure = Figure(330, 270, tr("Grundy numbers, alone and on a stem.", "元の木と、幹を足した木の Grundy 数。"))
    for column, places in enumerate(
        [
            {(1, 2): (-1, 1), (1, 3): (1, 1)},
            {(1, 2): (-1, 1), (1, 3): (0, 1), (1, 4): (1, 1)},
            {(1, 2): (-1, 1), (1, 3): (1, 1), (3, 4): (1, 2)},
        ]
    ):
        stemmed = {(1, 2): (0, 1)} | {(u + 1, v + 1): (x, y + 1) for (u, v), (x, y) in places.items()}
        for top, shape in (30, places), (168, stemmed):
            middle = 55 + 110 * column
            at = {1: (middle, top)} | {v: (middle + 24 * x, top + 30 * y) for (_, v), (x, y) in shape.items()}
            for u, v in shape:
                stem = shape is stemmed and u == 1
                figure.line([at[u], at[v]], stroke="accent" if stem else "muted", stroke_width=5 if stem else 2)
            for vertex, point in at.items():
                figure.circle(point, 7 if vertex == 1 else 5, fill="ink" if vertex == 1 else "paper")
            value = SOLVER.grundy(tuple(shape))
            figure.text((middle, top - 19), f"g = {value}", bold=True)
            figure.description += f" {', '.join(f'{u}–{v}' for u, v in shape)}: g = {value}."
    return figure


def worked() -> Figure:
    """Each vertex with the value of its subtree, found by search."""
    values = {}
    for top in range(1, len(WORKED) + 2):
        names, below = {top: 1}, []
        for parent, child in WORKED:
            if parent in names:
                names[child] = child
                below.append((names[parent], child))
        values[top] = SOLVER.grundy(tuple(below))
    return tree(WORKED, marks=values)

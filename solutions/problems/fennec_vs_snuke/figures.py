from solutions.games.drawing import Figure
from solutions.problems.kit.boards import tree
from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.trees import Edges

WORKED: Edges = ((1, 2), (1, 3), (3, 4), (4, 5), (4, 6), (6, 9), (6, 7), (9, 8))


def territories() -> Figure:
    fennec, snuke = distances_from(1, WORKED), distances_from(9, WORKED)
    return tree(
        WORKED,
        root=4,
        tokens={v: "first" if fennec[v] <= snuke[v] else "second" for v in fennec},
        marks={v: f"{fennec[v]}:{snuke[v]}" for v in fennec},
    )

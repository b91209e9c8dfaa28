"""The figures of the chapter on pursuit."""

from solutions.examples.pursuit import distances
from solutions.games.drawing import Figure
from solutions.problems.kit.boards import graph
from solutions.problems.kit.distances import neighbours_of
from solutions.problems.kit.trees import from_parents

FORKS = from_parents((1, 2, 3, 3, 5, 2, 7, 8, 9))
CELLS = [(0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2), (2, 0), (3, 0), (4, 0), (5, 0)]
HOUSE = ((1, 2), (1, 3), (2, 3), (2, 4), (3, 5), (4, 5))
BRACED_HOUSE = (*HOUSE, (2, 5))


def race() -> Figure:
    his, hers = (distances(neighbours_of(FORKS), start) for start in (4, 1))
    places = {vertex: (0.75 * x, 0.8 * y) for vertex, (x, y) in enumerate(CELLS, 1)}
    return graph(
        places,
        FORKS,
        places=places,
        directed=False,
        tokens={4: "first", 1: "second"},
        marks={x: f"{his[x]}:{hers[x]}" for x in places},
        highlight=[x for x in places if his[x] < hers[x]],
    )


def house() -> Figure:
    places = {1: (0.6, 0), 2: (0, 0.8), 3: (1.2, 0.8), 4: (0, 2), 5: (1.2, 2)}
    return graph(places, BRACED_HOUSE, places=places, directed=False)

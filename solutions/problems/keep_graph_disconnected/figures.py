from solutions.games.drawing import Figure
from solutions.problems.keep_graph_disconnected.rules import Graph, pairs
from solutions.problems.kit.boards import graph

PLACES = {1: (0, 0), 2: (0, 1.2), 3: (1.1, 0.6), 4: (2.2, 0.6), 5: (3.3, 1.2), 6: (3.3, 0)}


def drawn(position: Graph) -> Figure:
    sizes = {end: f"{name} = {len(position.component(end))}" for name, end in [("p", 1), ("q", position.n)]}
    return graph(
        PLACES,
        position.edges,
        places=PLACES,
        directed=False,
        tokens={1: "white", position.n: "black"},
        caption=", ".join(sizes.values()),
    )


def full() -> Figure:
    return drawn(Graph(6, (*pairs([1, 2, 3]), *pairs([4, 5, 6]))))


def unequal_sides() -> Figure:
    return drawn(Graph(6, ((1, 2), (4, 5))))

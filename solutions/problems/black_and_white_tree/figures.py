from solutions.games.drawing import Figure, Point
from solutions.games.language import tr
from solutions.problems.black_and_white_tree.rules import answer
from solutions.problems.kit.boards import Board, graph, tree
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import Edges

SPIDER = ((1, 2), (1, 3), (1, 4), (2, 5), (3, 6), (5, 7), (6, 8))
LINE = (5, 7, 6, 8, 1, 4, 2)


def sketch(figure: Figure, edges: Edges, top: Point) -> None:
    """A small unlabelled tree, hung from its most central vertex."""
    layout = min((tree(edges, root) for root in range(1, len(edges) + 2)), key=lambda board: board.height)

    def at(vertex: int) -> Point:
        x, y = layout[vertex].centre
        return top[0] + 0.36 * (x - layout.width / 2), top[1] + 0.36 * y

    for u, v in edges:
        figure.line([at(u), at(v)], stroke="muted")
    for vertex in range(1, len(edges) + 2):
        figure.circle(at(vertex), 5.5, fill="shade")


def six_vertices() -> Figure:
    """Every shape, with its winner."""
    trees = sorted(((answer(edges), edges) for edges in all_shapes(6)), key=lambda pair: pair[0])
    listing = "; ".join(f"{' '.join(f'{u}–{v}' for u, v in edges)}: {winner}" for winner, edges in trees)
    figure = Figure(360, 236, tr("Trees with six vertices. ", "6 頂点の木。") + listing)
    for index, (winner, edges) in enumerate(trees):
        x, y = 60 + index % 3 * 120, 4 + index // 3 * 108
        figure.text((x, y + 12), winner, bold=winner == "Second", fill="second" if winner == "Second" else "ink")
        sketch(figure, edges, (x, y + 24))
    return figure


def forced_line() -> Board:
    """White's win on the smallest even tree with no twin leaves and no perfect matching."""
    places = {v: (0.66 * x, 0) for x, v in enumerate([7, 5, 2, 1, 3, 6, 8])} | {4: (0.66 * 3, 0.8)}
    return graph(
        places,
        SPIDER,
        places=places,
        directed=False,
        tokens={vertex: "black" if turn % 2 else "white" for turn, vertex in enumerate(LINE)},
        marks={vertex: f"#{turn}" for turn, vertex in enumerate(LINE, 1)},
        highlight=LINE[-1:],
    )

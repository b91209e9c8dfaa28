"""Keep Graph Disconnected on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.keep_graph_disconnected.rules import Graph, moves
from solutions.problems.kit.boards import Board, graph
from solutions.problems.kit.play import Move, OutcomeGame

GRAPHS = [
    Graph(6, ((1, 2), (3, 4), (3, 5))),
    Graph(4, ()),
    Graph(5, ((1, 2),)),
    Graph(6, ((1, 2), (5, 6))),
]


def draw(position: Graph) -> Board:
    return graph(range(1, position.n + 1), position.edges, directed=False, tokens={1: "white", position.n: "black"})


def describe(before: Graph, after: Graph) -> Move:
    ((u, v),) = set(after.edges) - set(before.edges)
    return Move(tr(f"Join {u}–{v}", f"{u}–{v} を結ぶ"), [u, v])


def starts() -> Iterator[OutcomeGame[Graph]]:
    for position in GRAPHS:
        yield OutcomeGame(
            title=f"N = {position.n}, M = {len(position.edges)}",
            how=tr(
                "Pick two vertices to join them. No path may link the white vertex to the black one.",
                "辺で結ぶ 2 頂点を選びます。白の頂点と黒の頂点が連結になってはいけません。",
            ),
            position=position,
            moves=moves,
            draw=draw,
            describe=describe,
            case=position,
            expect=lambda answer: answer == "First",
        )

"""Game on Graph on the page."""

from collections.abc import Iterator, Mapping
from math import inf

from solutions.games.drawing import Point
from solutions.games.language import tr
from solutions.problems.game_on_graph.rules import Graph
from solutions.problems.kit.boards import Board, graph
from solutions.problems.kit.play import CostGame, Move

EXAMPLE = Graph(4, 1, ((1, 2, 1), (1, 4, 9), (2, 3, 2), (2, 4, 1), (3, 1, 1), (3, 4, 3)))
TRIANGLE = {1: (0, 2.4), 2: (1.5, 0), 3: (3, 2.4), 4: (1.5, 1.55)}
LADDER = (
    *((1, 2, 1), (1, 4, 2), (2, 1, 0), (2, 3, 1), (4, 5, 1)),
    *((5, 2, 0), (5, 6, 9), (3, 6, 2), (3, 5, 4), (4, 2, 3)),
)
RUNGS = {1: (0, 0), 2: (1.6, 0), 3: (3.2, 0), 4: (0, 1.6), 5: (1.6, 1.6), 6: (3.2, 1.6)}


def draw(game: Graph, places: Mapping[int, Point], vertex: int) -> Board:
    return graph(places, game.edges, places=places, tokens={vertex: "shared"})


def start(title: str, game: Graph, places: Mapping[int, Point]) -> CostGame[int]:
    return CostGame(
        title=title,
        how=tr(
            "Pick the vertex to move to. Min wants to end the game at a low total; Max wants a high total, or no end.",
            "駒の移動先を選びます。Min は小さい合計で終わらせることを、Max は大きい合計か、終わらないことを目指します。",
        ),
        position=game.start,
        moves=game.moves,
        draw=lambda vertex: draw(game, places, vertex),
        describe=lambda before, after: Move(f"{before} → {after}", [after]),
        case=game,
        expect=lambda answer: inf if answer == "INFINITY" else int(answer),
        sides=("Min", "Max"),
    )


def starts() -> Iterator[CostGame[int]]:
    for vertex in (1, 4, 5):
        yield start(tr(f"Six vertices, from {vertex}", f"6 頂点、頂点 {vertex} から"), Graph(6, vertex, LADDER), RUNGS)
    yield start(tr("Example 1", "入力例 1"), EXAMPLE, TRIANGLE)
    loop = Graph(3, 1, ((1, 2, 0), (2, 1, 0), (2, 3, 5)))
    yield start(tr("Example 2", "入力例 2"), loop, {vertex: RUNGS[vertex] for vertex in (1, 2, 3)})

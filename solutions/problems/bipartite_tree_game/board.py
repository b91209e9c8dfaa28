"""Tree Game on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.bipartite_tree_game.rules import Graph, moves
from solutions.problems.kit.boards import graph
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.trees import Edges, from_parents, path


def describe(before: Graph, after: Graph) -> Move:
    ((u, v),) = after - before
    return Move(tr(f"Join {u} and {v}", f"{u} と {v} を結ぶ"), [u, v])


def game(title: str, tree: Edges) -> OutcomeGame[Graph]:
    return OutcomeGame(
        title=title,
        how=tr(
            "Pick two vertices to join them. No cycle may have an odd length.",
            "頂点を 2 つ選ぶと、その間に辺を追加します。長さが奇数の閉路は作れません。",
        ),
        position=frozenset(tree),
        moves=moves,
        draw=lambda edges: graph(range(1, len(tree) + 2), sorted(edges), directed=False),
        describe=describe,
        case=tree,
        expect=lambda answer: answer == "First",
    )


def starts() -> Iterator[OutcomeGame[Graph]]:
    yield game(tr("A broom", "ほうき形"), from_parents([1, 2, 3, 3, 3]))
    yield game(tr("A path of 5", "5 頂点のパス"), path(5))
    yield game(tr("A path of 6", "6 頂点のパス"), path(6))

"""Game On Leaves on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.game_on_leaves.rules import Left, Tree
from solutions.problems.kit import boards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.trees import from_parents


def draw(tree: Tree, left: Left) -> boards.Board:
    return boards.tree(tree.edges, tree.x, gone=tree.vertices() - left, marks={tree.x: "x"})


def describe(before: Left, after: Left) -> Move:
    (vertex,) = before - after
    return Move(tr(f"Delete {vertex}", f"頂点 {vertex} を消す"), [vertex])


def starts() -> Iterator[OutcomeGame[Left]]:
    for parents in [(1, 1, 3, 3, 4), (1, 1, 1, 4), (1, 1, 2, 2, 3, 3), (1, 1, 1, 2, 4, 4, 6)]:
        tree = Tree(1, from_parents(parents))
        yield OutcomeGame(
            title=tr(f"{len(parents) + 1} vertices", f"{len(parents) + 1} 頂点"),
            how=tr(
                "Pick a vertex with at most one edge. Whoever deletes the one marked x wins.",
                "辺が 1 本以下の頂点を選んで消します。x の印がある頂点を消した方の勝ちです。",
            ),
            position=tree.vertices(),
            moves=tree.moves,
            draw=partial(draw, tree),
            describe=describe,
            case=tree,
            expect=lambda answer: answer == "Ayush",
        )

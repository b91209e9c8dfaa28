"""Game on Tree on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.game_on_tree.rules import moves
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.trees import Edges, from_parents


def draw(whole: Edges, left: Edges) -> Board:
    return tree(whole, gone=[child for parent, child in whole if (parent, child) not in left], fills={1: "mark"})


def describe(before: Edges, after: Edges) -> Move:
    # In these starts an edge is listed before those below it.
    u, v = next(edge for edge in before if edge not in after)
    return Move(tr(f"Cut {u}–{v}", f"辺 {u}–{v} を切る"), [(u, v)])


def starts() -> Iterator[OutcomeGame[Edges]]:
    for parents in [(1, 1, 2, 2, 3, 6, 6), (1, 1, 3), (1, 1, 3, 1, 5, 6), (1, 1, 2, 2, 3, 3, 4, 4, 6)]:
        whole = from_parents(parents)
        yield OutcomeGame(
            title=tr(f"{len(whole) + 1} vertices", f"{len(whole) + 1} 頂点"),
            how=tr(
                "Pick an edge to cut. Everything below it falls off.",
                "切る辺を選びます。その辺より下の部分はすべて落ちます。",
            ),
            position=whole,
            moves=moves,
            draw=partial(draw, whole),
            describe=describe,
            case=whole,
            expect=lambda answer: answer == "Alice",
        )

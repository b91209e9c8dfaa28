"""Removing Coins on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.trees import Edges, from_parents
from solutions.problems.removing_coins.rules import Coins, moves_on, opening


def draw(edges: Edges, coins: Coins) -> Board:
    return tree(edges, tokens=dict.fromkeys(sorted(coins), "shared"))


def describe(edges: Edges, before: Coins, after: Coins) -> list[Move]:
    results = zip(sorted(before), moves_on(edges)(before), strict=True)
    return [Move(tr(f"Choose {v}", f"頂点 {v} を選ぶ"), [v]) for v, result in results if result == after]


def starts() -> Iterator[OutcomeGame[Coins]]:
    for parents in (1, 1, 1, 2, 2, 3, 4, 5), (1, 1, 2, 2, 3, 3), (1, 1, 2, 3, 3, 4, 6, 6, 1):
        edges = from_parents(parents)
        yield OutcomeGame(
            title=tr(f"{len(edges) + 1} vertices", f"{len(edges) + 1} 頂点"),
            how=tr(
                "Pick a filled vertex, which holds one coin or more.",
                "塗られた頂点（コインが 1 枚以上ある頂点）を選びます。",
            ),
            position=opening(edges),
            moves=moves_on(edges),
            draw=partial(draw, edges),
            describe=partial(describe, edges),
            case=edges,
            expect=lambda answer: answer == "First",
        )

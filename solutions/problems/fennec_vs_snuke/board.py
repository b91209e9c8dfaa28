"""Fennec VS. Snuke on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.fennec_vs_snuke.figures import WORKED
from solutions.problems.fennec_vs_snuke.rules import Position, moves, opening
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.kit.trees import Edges


def draw(edges: Edges, root: int, position: Position) -> Board:
    return tree(edges, root, tokens={v: "first" if 1 in owned else "second" for owned in position for v in owned})


def describe(before: Position, after: Position) -> Move:
    (vertex,) = after[1] - before[0]
    return Move(tr(f"Claim {vertex}", f"頂点 {vertex} を取る"), [vertex])


def starts() -> Iterator[OutcomeGame[Position]]:
    example = ((1, 2), (1, 3), (3, 4), (3, 6), (6, 5))
    eight = ((1, 2), (1, 3), (1, 4), (4, 5), (5, 6), (5, 7), (5, 8))
    for edges, root in (WORKED, 4), (example, 3), (eight, 4):
        yield OutcomeGame(
            title=tr(f"{len(edges) + 1} vertices", f"{len(edges) + 1} 頂点"),
            how=tr(
                "Pick a free vertex next to one of yours. Fennec's are round, and Snuke's square.",
                "自分の頂点に隣り合う、空いている頂点を選びます。丸が Fennec、四角が Snuke の頂点です。",
            ),
            position=opening(edges),
            moves=partial(moves, edges),
            draw=partial(draw, edges, root),
            describe=describe,
            case=edges,
            expect=lambda answer: answer == "Fennec",
            sides=("Fennec", "Snuke"),
        )

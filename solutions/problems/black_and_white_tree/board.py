"""Black and White Tree on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.black_and_white_tree.rules import moves, safe_whites, to_move
from solutions.problems.kit.boards import Board, Token, tree
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.kit.trees import Edges, from_parents

TOKENS: dict[str, Token] = {"W": "white", "B": "black"}


def draw(edges: Edges, colours: str) -> Board:
    tokens = {vertex: TOKENS[colour] for vertex, colour in enumerate(colours, 1) if colour != "."}
    return tree(edges, tokens=tokens, highlight=() if "." in colours else safe_whites(edges, colours))


def describe(before: str, after: str) -> Move:
    vertex = changed(before, after)[0] + 1
    return Move(tr(f"Paint {vertex}", f"{vertex} を塗る"), [vertex])


def mover_has_won(edges: Edges, colours: str) -> bool:
    return bool(safe_whites(edges, colours)) == (to_move(colours) == "W")


def starts() -> Iterator[OutcomeGame[str]]:
    for name, parents in {"A": (1, 1, 2, 3, 3), "B": (1, 1, 1, 2, 4), "C": (1, 1, 2, 3)}.items():
        edges, n = from_parents(parents), len(parents) + 1
        yield OutcomeGame(
            title=tr(f"Tree {name}, {n} vertices", f"木 {name}（{n} 頂点）"),
            how=tr(
                "Pick a blank vertex to paint. White wins if, at the end, some white vertex has no black neighbour.",
                "まだ塗られていない頂点を選びます。最後に、黒と隣り合わない白の頂点があれば白の勝ちです。",
            ),
            position="." * n,
            moves=moves,
            ending=partial(mover_has_won, edges),
            draw=partial(draw, edges),
            describe=describe,
            case=edges,
            expect=lambda answer: answer == "First",
            sides=(tr("White", "白"), tr("Black", "黒")),
        )

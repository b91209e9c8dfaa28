"""Christmas Game on the page, with vertex 1 as the root."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.christmas_game.rules import Presents, Tokens, moves_on
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.kit.trees import Edges, from_parents


def draw(edges: Edges, tokens: Tokens) -> Board:
    return tree(edges, marks={vertex: str(count) for vertex, count in enumerate(tokens, 1) if count}, raised_marks=True)


def describe(before: Tokens, after: Tokens) -> Move:
    # In these starts, an ancestor has the smaller number.
    to, source = changed(before, after)
    moved, route = after[to] - before[to], f"{source + 1} → {to + 1}"
    return Move(tr(f"Move {moved}: {route}", f"{moved} 個動かす：{route}"), [source + 1])


def starts() -> Iterator[OutcomeGame[Tokens]]:
    for game in (
        Presents(1, from_parents((1, 1, 2, 2)), (0, 1, 3, 2, 0)),
        Presents(2, from_parents((1, 2, 2, 3, 4, 5)), (0, 0, 1, 0, 0, 3, 2)),
    ):
        yield OutcomeGame(
            title=f"k = {game.k}",
            how=tr(
                "The root is at the top, and the badges count the tokens. Pick a vertex, and then how many to move.",
                "一番上が根で、右上の数が駒の個数です。頂点を選んでから、動かす個数を選びます。",
            ),
            position=game.tokens,
            moves=moves_on(game.edges, game.k, root=1),
            draw=partial(draw, game.edges),
            describe=describe,
            case=game,
            expect=lambda answer: answer.split()[0] == "1",
        )

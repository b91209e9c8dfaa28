"""Game on Tree 3 on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.game_on_tree_3.rules import Numbered, Position, children_of, moves
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.play import Move, ScoreGame, changed
from solutions.problems.kit.trees import Edges, from_parents


def draw(edges: Edges, position: Position) -> Board:
    token, numbers, _ = position
    return tree(edges, tokens={token: "shared"}, marks=dict(enumerate(numbers, 2)), raised_marks=True)


def describe(before: Position, after: Position) -> Move | list[Move]:
    token, numbers, phase = after
    if phase == "over":
        return Move(tr(f"Go to {token} and stop", f"頂点 {token} へ進んで終了"), [token])
    if phase == "erase":
        return Move(tr(f"Go to {token} and play on", f"頂点 {token} へ進んで続行"), [token])
    erased = changed(before[1], numbers) or [i for i, number in enumerate(numbers) if number == 0]
    return [Move(tr(f"Erase vertex {i + 2}", f"頂点 {i + 2} を 0 にする"), [i + 2]) for i in erased]


def starts() -> Iterator[ScoreGame[Position]]:
    for numbers, parents in ((4, 1, 2, 7, 8, 9), (1, 1, 2, 3, 3, 3)), ((4, 1, 7, 9), (1, 1, 3, 3)):
        edges = from_parents(parents)
        yield ScoreGame(
            title=tr(f"{len(edges) + 1} vertices", f"{len(edges) + 1} 頂点"),
            how=tr(
                "The badges are the numbers. Aoki picks a vertex to erase. Takahashi picks a child, and whether to stop there.",
                "頂点の右上にあるのが、書かれた数です。青木君は 0 にする頂点を、高橋君は進む子と、そこで終了するかどうかを選びます。",
            ),
            position=(1, numbers, "erase"),
            moves=partial(moves, children_of(edges)),
            draw=partial(draw, edges),
            describe=describe,
            case=Numbered(numbers, edges),
            expect=lambda answer: -int(answer),
            sides=(tr("Aoki", "青木君"), tr("Takahashi", "高橋君")),
        )

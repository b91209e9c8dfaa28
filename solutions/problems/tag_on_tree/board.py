"""Playing Tag on Tree on the page. Each move that the runner survives is followed by one of the chaser's, so he scores it."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, tree
from solutions.problems.kit.distances import neighbours_of
from solutions.problems.kit.play import Move, ScoreGame
from solutions.problems.kit.trees import Edges, from_parents, path
from solutions.problems.tag_on_tree.rules import Tag

ROUNDS = 5
Position = tuple[int, int, int]  # the runner, the chaser, and the moves made so far


def moves(edges: Edges, position: Position) -> list[tuple[int, Position]]:
    runner, chaser, made = position
    around = neighbours_of(edges)
    if runner == chaser or made == 2 * ROUNDS:
        return []
    if made % 2 == 0:
        return [(int(step != chaser), (step, chaser, made + 1)) for step in around[runner]]
    return [(0, (runner, step, made + 1)) for step in around[chaser]]


def draw(edges: Edges, position: Position) -> Board:
    runner, chaser, _ = position
    return tree(edges, 3, tokens={runner: "first", chaser: "second"})


def describe(before: Position, after: Position) -> Move:
    mover = before[2] % 2
    return Move(f"{before[mover]} → {after[mover]}", [after[mover]])


def starts() -> Iterator[ScoreGame[Position]]:
    for tag in Tag(4, 1, from_parents((1, 2, 3, 4, 3, 6, 7))), Tag(2, 1, path(4)):
        yield ScoreGame(
            title=tr(f"{len(tag.edges) + 1} vertices", f"{len(tag.edges) + 1} 頂点"),
            how=tr(
                f"Pick a neighbouring vertex. The runner (round) scores 1 each time the chaser (square) has to move. Play stops after {ROUNDS} rounds.",
                f"隣の頂点を選びます。鬼（四角）に手番が回るたびに、逃走者（丸）に 1 点入ります。{ROUNDS} 巡で打ち切ります。",
            ),
            position=(tag.runner, tag.chaser, 0),
            moves=partial(moves, tag.edges),
            draw=partial(draw, tag.edges),
            describe=describe,
            case=tag,
            expect=int,
            sides=(tr("Runner", "逃走者"), tr("Chaser", "鬼")),
        )

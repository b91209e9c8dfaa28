"""Different Strokes on the page. The items of a start all differ, so an item is its own id."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.different_strokes.rules import Items, Position, moves
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, ScoreGame

STARTS = [
    ((8, 1), (5, 6), (1, 7), (4, 2), (2, 2)),
    ((7, 4), (2, 5), (3, 1)),
    ((6, 1), (2, 9), (4, 4), (3, 2)),
    ((9, 1), (3, 5), (7, 6), (1, 8), (6, 5), (4, 1)),
]


def draw(items: Items, position: Position) -> Board:
    return cards([(f"A {a}", f"B {b}") for a, b in items], ids=items, gone=set(items) - set(position.items))


def describe(before: Position, after: Position) -> Move:
    (item,) = set(before.items) - set(after.items)
    return Move(tr(f"Claim {item}", f"{item} を取る"), [item])


def starts() -> Iterator[ScoreGame[Position]]:
    for items in STARTS:
        yield ScoreGame(
            title=tr(f"{len(items)} items", f"品物 {len(items)} 個"),
            how=tr(
                "Pick an item. The first player scores its A, and the second player its B.",
                "品物を 1 つ選びます。先手なら A 点、後手なら B 点が入ります。",
            ),
            position=Position(items),
            moves=moves,
            draw=partial(draw, items),
            describe=describe,
            case=items,
            expect=int,
        )

"""Deque on the page. The numbers of a start all differ, so a number is its own id."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.deque.rules import Row, moves
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, ScoreGame


def draw(whole: Row, row: Row) -> Board:
    return cards(whole, ids=whole, gone=set(whole) - set(row))


def describe(before: Row, after: Row) -> Move:
    (number,) = set(before) - set(after)
    return Move(tr(f"Take {number}", f"{number} を取る"), [number])


def starts() -> Iterator[ScoreGame[Row]]:
    for row in [(4, 9, 1, 2, 7, 3), (6, 2, 3, 5), (4, 8, 1, 3, 6), (5, 9, 2, 1, 7, 8, 3, 4)]:
        yield ScoreGame(
            title=", ".join(map(str, row)),
            how=tr("Pick the number at either end.", "左端か右端の数を選びます。"),
            position=row,
            moves=moves,
            draw=partial(draw, row),
            describe=describe,
            case=row,
            expect=int,
        )

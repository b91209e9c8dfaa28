"""Grundy's Game on the page. A pile is a row of coins."""

from collections import Counter
from collections.abc import Iterator
from string import ascii_uppercase

from solutions.games.language import tr
from solutions.problems.grundys_game.rules import Piles, moves
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.play import Move, OutcomeGame


def draw(piles: Piles) -> Board:
    return grid(
        [["." if column < pile else None for column in range(sum(piles))] for pile in piles],
        row_labels=ascii_uppercase[: len(piles)],
        cell=32,
        fills={(row, column): "mark" for row, pile in enumerate(piles) for column in range(pile)},
        description=tr(f"Piles: {listed(piles)}.", f"山の大きさ：{listed(piles)}。"),
    )


def describe(before: Piles, after: Piles) -> Iterator[Move]:
    (pile,) = Counter(before) - Counter(after)
    for row in (row for row, size in enumerate(before) if size == pile):
        for left in Counter(after) - Counter(before):
            yield Move(f"{ascii_uppercase[row]}: {pile} → {left} + {pile - left}", [(row, left - 1)])


def starts() -> Iterator[OutcomeGame[Piles]]:
    for pile in [9, 5, 7, 8, 10, 11]:
        yield OutcomeGame(
            title=f"n = {pile}",
            how=tr(
                "Each row is a pile. Pick a square to cut the row just after it. The two parts must differ in size.",
                "1 行が 1 つの山です。マスを選ぶと、その右で山を分けます。同じ大きさには分けられません。",
            ),
            position=(pile,),
            moves=moves,
            draw=draw,
            describe=describe,
            case=pile,
            expect=lambda answer: answer == "first",
        )

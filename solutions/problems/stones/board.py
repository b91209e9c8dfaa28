"""Stones on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import Move, OutcomeGame, take_stones
from solutions.problems.stones.rules import Pile


def draw(pile: Pile, stones: int) -> Board:
    return piles([stones], labels=[tr("the pile", "山")], room=pile.k, tall=4)


def describe(before: int, after: int) -> Move:
    return take_stones([before], [after])


def starts() -> Iterator[OutcomeGame[int]]:
    for pile in [
        Pile(12, (1, 3, 4)),
        Pile(7, (1, 3, 4)),
        Pile(16, (1, 2, 3)),
        Pile(18, (2, 5, 6)),
        Pile(23, (1, 4, 6)),
    ]:
        *others, last = pile.amounts
        some = tr(", ", " 個、").join(map(str, others))
        yield OutcomeGame(
            title=f"K = {pile.k}, a = {pile.amounts}",
            how=tr(
                f"You may take {some} or {last} stones. Pick a stone to take it, with those above it and to its right.",
                f"一度に取れるのは {some} 個、{last} 個のどれかです。石を選ぶと、その石と、その上や右の列にある石を取ります。",
            ),
            position=pile.k,
            moves=pile.moves,
            draw=partial(draw, pile),
            describe=describe,
            case=pile,
            expect=lambda answer: answer == "First",
        )

"""Stones (ABC270) on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import Move, ScoreGame, take_stones
from solutions.problems.stones_for_score.rules import Pile


def draw(pile: Pile, stones: int) -> Board:
    return piles([stones], labels=[tr("the pile", "山")], room=pile.n, tall=4)


def describe(before: int, after: int) -> Move:
    return take_stones([before], [after])


def lead(pile: Pile, answer: str) -> int:
    return 2 * int(answer) - pile.n


def starts() -> Iterator[ScoreGame[int]]:
    for pile in [Pile(10, (1, 3, 4)), Pile(8, (1, 3, 4)), Pile(13, (1, 4, 5)), Pile(24, (1, 5, 7))]:
        amounts = tr(", ", "、").join(map(str, pile.amounts))
        yield ScoreGame(
            title=f"N = {pile.n}, A = {pile.amounts}",
            how=tr(
                f"The amounts allowed are {amounts}. Pick a stone to take it, with those above it and to its right.",
                f"一度に取れる個数は {amounts} のどれかです。石を選ぶと、その石と、その上や右の列にある石を取ります。",
            ),
            position=pile.n,
            moves=pile.moves,
            draw=partial(draw, pile),
            describe=describe,
            case=pile,
            expect=partial(lead, pile),
        )

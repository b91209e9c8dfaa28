"""Nim Game II on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.nim_game_2.rules import Piles, moves


def starts() -> Iterator[OutcomeGame[Piles]]:
    for sizes in [(3, 6), (2, 4, 5), (2, 6), (1, 3, 6)]:
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=tr(
                "Pick one of the top three stones of a pile, to take it and those above it.",
                "山の上から 3 個までの石を選ぶと、その石と上にある石を取ります。",
            ),
            position=sizes,
            moves=moves,
            draw=partial(piles, room=6),
            describe=take_stones,
            case=sizes,
            expect=lambda answer: answer == "first",
        )

"""Euclid's Game on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.euclids_game.rules import Pair, moves
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones


def starts() -> Iterator[OutcomeGame[Pair]]:
    for pair in [(5, 12), (7, 24), (4, 19), (7, 11), (14, 23)]:
        yield OutcomeGame(
            title=f"{pair[0]}, {pair[1]}",
            how=tr(
                "Take a multiple of the smaller pile from the larger. Pick a stone to take it, with those above it and to its right.",
                "大きい山から、小さい山の個数の倍数だけ取ります。石を選ぶと、その石と、その上や右の列にある石を取ります。",
            ),
            position=pair,
            moves=moves,
            draw=partial(piles, room=pair[1]),
            describe=take_stones,
            case=pair,
            expect=lambda answer: answer == "Stan wins",
            sides=("Stan", "Ollie"),
        )

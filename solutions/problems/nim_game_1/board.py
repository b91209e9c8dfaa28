"""Nim on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.nim_game_1.rules import Piles, moves


def starts() -> Iterator[OutcomeGame[Piles]]:
    for sizes in [(3, 4, 5), (2, 2, 3), (3, 5), (1, 2, 3), (2, 5, 6), (1, 2, 3, 4)]:
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=tr(
                "Pick a stone to take it and all those above it. Whoever takes the last stone wins.",
                "石を選ぶと、その石と上にある石をすべて取ります。最後の 1 個を取った方の勝ちです。",
            ),
            position=sizes,
            moves=moves,
            draw=lambda position: piles(position, room=6),
            describe=take_stones,
            case=sizes,
            expect=lambda answer: answer == "first",
        )

"""Sequential Nim on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.sequential_nim.rules import Piles, moves


def starts() -> Iterator[OutcomeGame[Piles]]:
    for sizes in [(3, 2, 1, 4), (4, 1, 3, 2), (1, 3, 3), (1, 1, 2, 1, 1, 3)]:
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=tr(
                "In the leftmost pile that has stones, pick one to take it and all those above it.",
                "石が残っている一番左の山から石を選ぶと、その石と上にある石をすべて取ります。",
            ),
            position=sizes,
            moves=moves,
            draw=lambda position: piles(position, room=4),
            describe=take_stones,
            case=sizes,
            expect=lambda answer: answer == "First",
        )

"""Gambling Nim on the page: the game that is left once the coins have fallen."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.gambling_nim.rules import Piles, moves
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones


def starts() -> Iterator[OutcomeGame[Piles]]:
    for sizes in (2, 7), (1, 4), (2, 2):
        yield OutcomeGame(
            title=", ".join(map(str, sizes)),
            how=tr(
                "The coins have fallen in one of the examples. Pick a stone to take it and all those above it.",
                "入力例でコインを投げ終えた後の局面です。石を選ぶと、その石と、それより上の石をすべて取ります。",
            ),
            position=sizes,
            moves=moves,
            draw=partial(piles, room=max(sizes)),
            describe=take_stones,
            case=tuple((size, size) for size in sizes),
            expect=lambda answer: answer == "1/1",
        )

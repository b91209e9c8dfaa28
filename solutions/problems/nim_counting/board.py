"""Nim Counting on the page: single starting positions of example 1."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.nim_counting.rules import Choices, Piles, first_wins, moves, openings

EXAMPLE = Choices(3, (1, 2, 3))


def is_counted(start: Piles, answer: str) -> bool:
    return int(answer) > sum(first_wins(other) for other in openings(EXAMPLE) if other != start)


def starts() -> Iterator[OutcomeGame[Piles]]:
    for start in (3, 1, 3), (2, 3), (1, 2, 3):
        yield OutcomeGame(
            title=", ".join(map(str, start)),
            how=tr(
                "This is one starting position of example 1. Pick a stone to take it and all those above it.",
                "入力例 1 の初期局面の 1 つです。石を選ぶと、その石と、それより上の石をすべて取ります。",
            ),
            position=start,
            moves=moves,
            draw=partial(piles, room=3),
            describe=take_stones,
            case=EXAMPLE,
            expect=partial(is_counted, start),
        )

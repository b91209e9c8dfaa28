"""Constrained Nim 2 on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.constrained_nim_2.rules import Piles, Take
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones


def starts() -> Iterator[OutcomeGame[Piles]]:
    for take, sizes in [
        (Take(2, 5), (6, 11)),
        (Take(2, 3), (6,)),
        (Take(2, 4), (3, 4)),
        (Take(3, 7), (7, 16)),
        (Take(2, 6), (4, 6, 11)),
    ]:
        yield OutcomeGame(
            title=f"L = {take.least}, R = {take.most}: {', '.join(map(str, sizes))}",
            how=tr(
                f"Take {take.least} to {take.most} stones from one pile. Pick the lowest stone to take.",
                f"1 つの山から {take.least}〜{take.most} 個取ります。取る石のうち、いちばん下のものを選びます。",
            ),
            position=sizes,
            moves=take.moves,
            draw=partial(piles, room=max(sizes)),
            describe=take_stones,
            case=(take, sizes),
            expect=lambda answer: answer == "First",
        )

"""Moore's Nim on the page, once K has been chosen."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.moores_nim.rules import Piles, moves


def game(sizes: Piles, k: int) -> OutcomeGame[Piles]:
    return OutcomeGame(
        title=f"{', '.join(map(str, sizes))} (K = {k})",
        how=tr(
            "In each pile that you take from, pick the lowest stone to take. To use fewer than K piles, finish in the list of moves.",
            "石を取る山ごとに、取る石のうち一番下のものを選びます。山を K 個より少なくするときは、最後に一覧から手を選びます。",
        ),
        position=sizes,
        moves=partial(moves, k=k),
        draw=lambda position: piles(position, room=4),
        describe=take_stones,
        case=sizes,
        expect=lambda answer: str(k) not in answer.split()[1:],
    )


def starts() -> Iterator[OutcomeGame[Piles]]:
    yield from [game((2, 3, 4), 2), game((1, 2, 3, 3), 2), game((1, 2, 3, 3), 1), game((1, 1, 1, 1, 2), 3)]

"""Stick Game on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.stick_game.rules import Sticks


def draw(n: int, left: int) -> Board:
    return cards(
        ["|"] * n,
        labels=range(1, n + 1),
        per_row=7,
        gone=range(left, n),
        description=tr(f"Sticks left: {left}.", f"棒は残り {left} 本です。"),
    )


def describe(before: int, after: int) -> Move:
    return Move(tr(f"Take {before - after}", f"{before - after} 本取る"), [after])


def starts() -> Iterator[OutcomeGame[int]]:
    for game in [Sticks(11, (1, 4)), Sticks(12, (1, 2, 6)), Sticks(14, (1, 3, 4)), Sticks(20, (1, 4, 10))]:
        amounts = tr(", ", "、").join(map(str, game.amounts))
        yield OutcomeGame(
            title=f"n = {game.n}, p = {game.amounts}",
            how=tr(
                f"Pick a stick to take it and all those after it. The amounts allowed are {amounts}.",
                f"棒を選ぶと、その棒から後ろをすべて取ります。一度に取れる本数は {amounts} のどれかです。",
            ),
            position=game.n,
            moves=game.moves,
            draw=partial(draw, game.n),
            describe=describe,
            case=game,
            expect=lambda answer: answer[-1] == "W",
        )

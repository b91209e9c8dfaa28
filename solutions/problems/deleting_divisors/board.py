"""Deleting Divisors on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.deleting_divisors.rules import moves
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame


def draw(n: int, x: int) -> Board:
    numbers = range(1, n + 1)
    return cards(numbers, ids=numbers, per_row=7, tokens={x: "shared"}, gone=range(x + 1, n + 1))


def describe(before: int, after: int) -> Move:
    return Move(tr(f"Subtract {before - after}", f"{before - after} を引く"), [after])


def starts() -> Iterator[OutcomeGame[int]]:
    for n in (24, 16, 27, 32, 34):
        yield OutcomeGame(
            title=f"n = {n}",
            how=tr("Pick the number that is left after you subtract a divisor.", "約数を引いた後の数を選びます。"),
            position=n,
            moves=moves,
            draw=partial(draw, n),
            describe=describe,
            case=n,
            expect=lambda answer: answer == "Alice",
        )

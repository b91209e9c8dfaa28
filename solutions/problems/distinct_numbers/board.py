"""Distinct Numbers on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.distinct_numbers.rules import Numbers, moves
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame


def draw(top: int, numbers: Numbers) -> Board:
    return cards(range(top + 1), per_row=5, tokens=dict.fromkeys(numbers, "shared"))


def describe(before: Numbers, after: Numbers) -> Move:
    (new,) = set(after) - set(before)
    return Move(f"{before[-1]} → {new}", [new])


def starts() -> Iterator[OutcomeGame[Numbers]]:
    for numbers in (1, 5, 9), (2, 6, 9), (0, 3, 7, 8), (4, 7, 8):
        yield OutcomeGame(
            title=", ".join(map(str, numbers)),
            how=tr(
                "Pick a free number to replace the largest one.", "最大の数の代わりに入れる、空いている数を選びます。"
            ),
            position=numbers,
            moves=moves,
            draw=partial(draw, numbers[-1]),
            describe=describe,
            case=numbers,
            expect=lambda answer: answer == "Alice",
            sides=("Alice", "Bob"),
        )

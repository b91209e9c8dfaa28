"""Weighted Tic-Tac-Toe on the page. The whole game has too many positions, so each start is a few moves in."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, Token, grid
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.weighted_tic_tac_toe.rules import Numbers, ending, moves, score

TOKENS: dict[str, Token] = {"T": "first", "A": "second"}
STARTS = [
    ((0, -7, -3, 2, 2, 2, -1, -5, -5), "..T.A...."),
    ((-2, 2, -4, -1, 1, -1, -5, 0, -3), "TA..T...A"),
]


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def draw(numbers: Numbers, owners: str) -> Board:
    first, second = (signed(score(numbers, owners, player)) for player in "TA")
    return grid(
        [[signed(number) for number in numbers[start : start + 3]] for start in (0, 3, 6)],
        cell=52,
        tokens={divmod(cell, 3): TOKENS[owner] for cell, owner in enumerate(owners) if owner in TOKENS},
        caption=tr(f"First {first}, Second {second}", f"先手 {first} 点、後手 {second} 点"),
    )


def describe(before: str, after: str) -> Move:
    (cell,) = changed(before, after)
    row, column = divmod(cell, 3)
    return Move(tr(f"Row {row + 1}, column {column + 1}", f"{row + 1} 行 {column + 1} 列"), [(row, column)])


def starts() -> Iterator[OutcomeGame[str]]:
    for number, (numbers, owners) in enumerate(STARTS, 1):
        yield OutcomeGame(
            title=tr(f"Board {number}", f"盤面 {number}"),
            how=tr(
                "The first moves have been made. Pick a free cell.",
                "数手進んだ局面から始めます。空いているマスを選びます。",
            ),
            position=owners,
            moves=moves,
            ending=partial(ending, numbers),
            draw=partial(draw, numbers),
            describe=describe,
            case=numbers,
            expect=lambda answer: answer == "Takahashi",
        )

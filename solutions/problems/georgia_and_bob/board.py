"""Georgia and Bob on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.georgia_and_bob.rules import Cells, moves
from solutions.problems.kit.boards import Board, grid
from solutions.problems.kit.play import Move, OutcomeGame, changed


def draw(length: int, cells: Cells) -> Board:
    return grid(["." * length], row_labels=[""], cell=30, tokens={(0, cell - 1): "shared" for cell in cells})


def describe(before: Cells, after: Cells) -> Move:
    (i,) = changed(before, after)
    return Move(f"{before[i]} → {after[i]}", [(0, after[i] - 1)])


def starts() -> Iterator[OutcomeGame[Cells]]:
    for cells in [(3, 5, 9), (3, 8), (2, 4, 6), (1, 4, 6, 8), (2, 4, 5, 7, 9)]:
        yield OutcomeGame(
            title=", ".join(map(str, cells)),
            how=tr(
                "Pick an empty cell. The nearest token on its right slides there.",
                "空いているマスを選ぶと、その右にある最も近い駒がそこへ動きます。",
            ),
            position=cells,
            moves=moves,
            draw=partial(draw, cells[-1]),
            describe=describe,
            case=cells,
            expect=lambda answer: answer.startswith("Georgia"),
            sides=("Georgia", "Bob"),
        )

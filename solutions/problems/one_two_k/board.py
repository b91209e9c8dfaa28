"""1-2-K Game on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.one_two_k.rules import Position, moves


def draw(last: int, position: Position) -> Board:
    n, _ = position
    return cards(range(last + 1), per_row=8, tokens={n: "shared"}, gone=range(n + 1, last + 1))


def describe(before: Position, after: Position) -> Move:
    step = before[0] - after[0]
    return Move(tr(f"Go down by {step}", f"{step} マス戻す"), [after[0]])


def starts() -> Iterator[OutcomeGame[Position]]:
    for n, k in [(15, 6), (13, 5), (12, 4), (14, 3), (23, 9)]:
        yield OutcomeGame(
            title=f"n = {n}, k = {k}",
            how=tr(
                f"Pick the cell 1, 2 or {k} below the token's.",
                f"駒のマスより番号が 1, 2, {k} のどれかだけ小さいマスを選びます。",
            ),
            position=(n, k),
            moves=moves,
            draw=partial(draw, n),
            describe=describe,
            case=(n, k),
            expect=lambda answer: answer == "Alice",
        )

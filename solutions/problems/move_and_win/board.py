"""Move and Win on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.move_and_win.rules import Position, moves


def draw(n: int, position: Position) -> Board:
    a, b, _ = position
    squares = range(1, n + 1)
    return cards(
        [{a: "A", b: "B"}.get(square, "") for square in squares],
        ids=squares,
        labels=squares,
        tokens={a: "first", b: "second"},
        description=tr(f"Alice is on square {a} and Borys on {b}.", f"Alice はマス {a}、Borys はマス {b} にいます。"),
    )


def describe(before: Position, after: Position) -> Move:
    square = after[0] if before[2] == "Alice" else after[1]
    return Move(tr(f"Step to {square}", f"マス {square} へ"), [square])


def starts() -> Iterator[OutcomeGame[Position]]:
    for n, a, b in [(8, 2, 6), (8, 4, 7), (7, 1, 3), (6, 3, 4)]:
        yield OutcomeGame(
            title=f"N = {n}, A = {a}, B = {b}",
            how=tr(
                "Pick an empty square next to your own piece. Alice has A, and Borys has B.",
                "自分の駒の隣の空きマスを選びます。A が Alice の駒、B が Borys の駒です。",
            ),
            position=(a, b, "Alice"),
            moves=partial(moves, n),
            draw=partial(draw, n),
            describe=describe,
            case=(n, a, b),
            expect=lambda answer: answer == "Alice",
            sides=("Alice", "Borys"),
        )

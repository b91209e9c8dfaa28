"""Palindrome Game on the page."""

from collections.abc import Iterator

from solutions.games import Outcome
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame, changed
from solutions.problems.palindrome_game.rules import Position, moves

Standing = tuple[Position, int, int, bool]
"""A position, what Alice and Bob have paid, and whether Alice is to move."""
RESULTS = {"ALICE": Outcome.WIN, "BOB": Outcome.LOSS, "DRAW": Outcome.DRAW}


def turns(now: Standing) -> Iterator[Standing]:
    position, alice, bob, alices_turn = now
    for points, after in moves(position):
        yield (after, alice - points, bob, False) if alices_turn else (after, alice, bob - points, True)


def result(end: Standing) -> Outcome | bool:
    _, alice, bob, alices_turn = end
    return Outcome.DRAW if alice == bob else (alice < bob) == alices_turn


def draw(now: Standing) -> Board:
    (s, _), alice, bob, _ = now
    return cards(
        s,
        fills={i: "mark" for i, digit in enumerate(s) if digit == "0"},
        caption=tr(f"Paid: Alice {alice}, Bob {bob}", f"支払い：Alice {alice}、Bob {bob}"),
    )


def describe(before: Standing, after: Standing) -> Move:
    s, reversal = after[0]
    if reversal:
        return Move(tr("Reverse", "反転する"))
    (i,) = changed(before[0][0], s)
    return Move(tr(f"Pay for digit {i + 1}", f"{i + 1} 文字目を 1 にする"), [i])


def starts() -> Iterator[OutcomeGame[Standing]]:
    for s in ("0010", "01010", "0000", "10011", "01000"):
        yield OutcomeGame(
            title=s,
            how=tr(
                "Pick a 0 to make it a 1 and pay 1, or choose Reverse from the list. Whoever pays less wins.",
                "0 を選ぶと、1 を払ってそれを 1 に変えます。反転は手の一覧から選びます。支払いが少ない方の勝ちです。",
            ),
            position=((s, False), 0, 0, True),
            moves=turns,
            ending=result,
            draw=draw,
            describe=describe,
            case=s,
            expect=RESULTS.__getitem__,
            sides=("Alice", "Bob"),
        )

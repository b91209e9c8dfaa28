"""The Yamanote Line Game on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.yamanote_line.rules import Unnamed, moves, start


def describe(before: Unnamed, after: Unnamed) -> Move:
    (number,) = before - after
    return Move(tr(f"Name {number}", f"{number} を宣言する"), [number])


def game(n: int) -> OutcomeGame[Unnamed]:
    numbers = sorted(start(n))
    return OutcomeGame(
        title=f"N = {n}",
        how=tr(
            "Pick a number that nobody has named. Whoever has none to pick loses.",
            "まだ宣言されていない数を選びます。選べなくなった方の負けです。",
        ),
        position=start(n),
        moves=moves,
        draw=lambda unnamed: cards(numbers, ids=numbers, gone=sorted(start(n) - unnamed)),
        describe=describe,
        case=n,
        expect=lambda answer: answer == "First",
    )


def starts() -> Iterator[OutcomeGame[Unnamed]]:
    return map(game, (2, 1, 3))

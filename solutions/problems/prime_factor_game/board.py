"""Prime Factor Game on the page. The cards are the numbers that one may divide by."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.prime_factor_game.rules import moves


def draw(start: int, n: int) -> Board:
    divisors = sorted(start // after for after in moves(start))
    return cards(
        [f"÷{divisor}" for divisor in divisors],
        ids=divisors,
        per_row=5,
        gone=[divisor for divisor in divisors if n % divisor],
        caption=f"N = {n}",
    )


def describe(before: int, after: int) -> Move:
    divisor = before // after
    return Move(tr(f"Divide by {divisor}", f"{divisor} で割る"), [divisor])


def starts() -> Iterator[OutcomeGame[int]]:
    for n in [72, 100, 720, 1260, 360]:
        yield OutcomeGame(
            title=f"N = {n}",
            how=tr("Pick the number to divide by.", "割る数を選びます。"),
            position=n,
            moves=moves,
            draw=partial(draw, n),
            describe=describe,
            case=n,
            expect=lambda answer: answer == "Alice",
            sides=("Alice", "Bob"),
        )

"""Remove Pairs on the page."""

from collections.abc import Iterator
from functools import partial

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.remove_pairs.rules import Cards, Left, moves

DEALS: list[Cards] = [
    ((1, 5), (1, 6), (2, 6), (2, 7), (3, 7), (3, 8), (4, 8)),
    ((1, 5), (1, 6), (2, 6), (2, 7)),
    ((1, 2), (1, 3), (4, 3), (4, 2), (2, 1)),
    ((1, 5), (1, 6), (1, 7), (2, 5), (2, 8), (3, 6), (4, 7), (4, 9)),
]


def draw(deal: Cards, left: Left) -> Board:
    return cards(
        deal, labels=[f"#{i + 1}" for i in range(len(deal))], gone=[i for i in range(len(deal)) if i not in left]
    )


def describe(before: Left, after: Left) -> Move:
    i, j = (card for card in before if card not in after)
    return Move(tr(f"Remove #{i + 1} and #{j + 1}", f"#{i + 1} と #{j + 1} を取る"), [i, j])


def starts() -> Iterator[OutcomeGame[Left]]:
    for deal in DEALS:
        yield OutcomeGame(
            title=tr(f"{len(deal)} cards", f"{len(deal)} 枚"),
            how=tr(
                "Pick two cards with the same upper number (the front) or the same lower number (the back).",
                "上の数（表）どうし、または下の数（裏）どうしが等しいカードを 2 枚選びます。",
            ),
            position=tuple(range(len(deal))),
            moves=partial(moves, deal),
            draw=partial(draw, deal),
            describe=describe,
            case=deal,
            expect=lambda answer: answer == "Takahashi",
        )

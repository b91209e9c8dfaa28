"""Mock Turtles on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.boards.board import listed
from solutions.problems.kit.play import Move, OutcomeGame
from solutions.problems.mock_turtles.rules import Heads, moves

PLACES = range(7)


def draw(heads: Heads) -> Board:
    faces = ["H" if place in heads else "T" for place in PLACES]
    return cards(faces, labels=PLACES, fills=dict.fromkeys(sorted(heads), "mark"))


def describe(before: Heads, after: Heads) -> Move:
    turned = sorted(before ^ after)
    return Move(tr(f"Turn {listed(turned)}", f"{listed(turned)} を裏返す"), turned)


def starts() -> Iterator[OutcomeGame[Heads]]:
    for places in [(1, 2, 4, 5, 6), (0, 1, 2, 3), (0, 2, 3, 6), (1, 2, 5, 6)]:
        yield OutcomeGame(
            title=tr(f"Heads at {listed(places)}", f"表は {listed(places)}"),
            how=tr(
                "Pick up to three coins; the rightmost must show H. To turn fewer than three, finish in the list of moves.",
                "コインを 3 枚まで選びます。最も右のコインは H でなければなりません。2 枚以下のときは、最後に一覧から手を選びます。",
            ),
            position=frozenset(places),
            moves=moves,
            draw=draw,
            describe=describe,
            case=places,
            expect=lambda answer: answer == "No",
        )

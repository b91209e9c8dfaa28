"""Harlequin on the page."""

from collections.abc import Iterator

from solutions.games.drawing import Colour
from solutions.games.language import tr
from solutions.problems.harlequin.rules import Apples, moves
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import Move, OutcomeGame, changed

NAMES = "ABCD"
COLOURS: tuple[Colour, ...] = ("second", "accent", "mark", "first")


def draw(apples: Apples) -> Board:
    labels = [tr(name, f"色 {name}") for name in NAMES[: len(apples)]]
    return piles(apples, labels=labels, fills=dict(enumerate(COLOURS[: len(apples)])))


def describe(before: Apples, after: Apples) -> Move:
    colours = changed(before, after)
    names = "+".join(NAMES[colour] for colour in colours)
    return Move(tr(f"Eat {names}", f"{names} を食べる"), colours)


def starts() -> Iterator[OutcomeGame[Apples]]:
    for apples in [(3, 4, 5), (2, 3), (4, 4), (5, 5), (2, 4, 6), (3, 2, 1, 3)]:
        yield OutcomeGame(
            title=", ".join(map(str, apples)),
            how=tr(
                "Pick one or more colours, and eat one apple of each. Whoever eats the last apple wins.",
                "色を 1 つ以上選び、りんごを 1 個ずつ食べます。最後の 1 個を食べた方の勝ちです。",
            ),
            position=apples,
            moves=moves,
            draw=draw,
            describe=describe,
            case=apples,
            expect=lambda answer: answer == "first",
        )

"""Strange Nim on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import OutcomeGame, take_stones
from solutions.problems.strange_nim.rules import Piles, moves


def sizes(position: Piles) -> list[int]:
    return [stones for stones, _ in position]


def draw(position: Piles) -> Board:
    return piles(sizes(position), room=12, labels=[f"K = {k}" for _, k in position])


def starts() -> Iterator[OutcomeGame[Piles]]:
    for start in [((10, 2), (8, 3)), ((12, 2),), ((9, 2), (9, 3), (9, 4)), ((11, 3), (7, 2), (3, 1))]:
        yield OutcomeGame(
            title=", ".join(map(str, start)),
            how=tr(
                "Pick a stone to take it and all those after it. From X stones you may take at most X / K.",
                "石を選ぶと、その石から後ろをすべて取ります。石が X 個の山から取れるのは X / K 個までです。",
            ),
            position=start,
            moves=moves,
            draw=draw,
            describe=lambda before, after: take_stones(sizes(before), sizes(after)),
            case=start,
            expect=lambda answer: answer == "Takahashi",
        )

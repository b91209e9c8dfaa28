"""Fibonacci Nim on the page."""

from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.fibonacci_nim.rules import Position, moves
from solutions.problems.kit.boards import Board, piles
from solutions.problems.kit.play import OutcomeGame, take_stones


def draw(position: Position) -> Board:
    stones, limit = position
    return piles([stones], room=20, tall=4, labels=[tr(f"limit {limit}", f"上限 {limit}")])


def starts() -> Iterator[OutcomeGame[Position]]:
    for stones, limit in [(12, 11), (17, 16), (13, 12), (20, 5)]:
        yield OutcomeGame(
            title=f"N = {stones}, L = {limit}",
            how=tr(
                "Pick a stone to take it and all those after it, or choose a number from the list.",
                "石を選ぶと、その石から後ろをすべて取ります。一覧から個数を選ぶこともできます。",
            ),
            position=(stones, limit),
            moves=moves,
            draw=draw,
            describe=lambda before, after: take_stones(before[:1], after[:1]),
            case=(stones, limit),
            expect=lambda answer: answer != "0",
        )

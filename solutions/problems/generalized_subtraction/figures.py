from solutions.games.drawing import Colour
from solutions.problems.kit.boards import Board, cards
from solutions.problems.kit.boards.board import PieceId


def mirrored() -> Board:
    n, centre, x, y = 11, range(5, 8), 2, 2
    image = n + 2 - x - y
    marks: dict[PieceId, object] = {x + i: "A" for i in range(y)} | {image + i: "B" for i in range(y)}
    fills: dict[PieceId, Colour] = {card: "lose" if mark == "A" else "win" for card, mark in marks.items()}
    numbers = range(1, n + 1)
    return cards(numbers, ids=numbers, per_row=n, gone=centre, marks=marks, fills=fills)

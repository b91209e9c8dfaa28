"""Cutcake on the page. The cakes lie in rows, each under its letter."""

from collections.abc import Iterator
from string import ascii_uppercase as LETTERS

from solutions.games.language import tr
from solutions.problems.cutcake.rules import Cakes, Position, cuts, moves, replaced
from solutions.problems.kit.boards.board import MARGIN, Board, Piece, listed
from solutions.problems.kit.play import Move, OutcomeGame

SQUARE, WIDTH, LEAST_HEIGHT, LABEL = 26, 320, 130, 20


def draw(position: Position) -> Board:
    cakes, _ = position
    names = [f"{letter} ({h}×{w})" for letter, (h, w) in zip(LETTERS, cakes, strict=False)]
    board = Board(WIDTH, LEAST_HEIGHT, tr(f"Cakes: {listed(names)}.", f"ケーキ：{listed(names)}。"))
    x, y, bottom = MARGIN, MARGIN + LABEL, 0
    for index, (h, w) in enumerate(cakes):
        if x + w * SQUARE > WIDTH - MARGIN:
            x, y = MARGIN, bottom + MARGIN + LABEL
        board.pieces[index] = Piece(names[index], (x + w * SQUARE / 2, y + h * SQUARE / 2), w * SQUARE, h * SQUARE, 2)
        board.text((x + w * SQUARE / 2, y - LABEL / 2 - 2), LETTERS[index], size=12, fill="muted")
        for row, column in (divmod(square, w) for square in range(h * w)):
            board.rect((x + column * SQUARE, y + row * SQUARE), SQUARE, SQUARE, fill="mark", stroke="muted")
        x, bottom = x + w * SQUARE + MARGIN, max(bottom, y + h * SQUARE)
    board.height = max(LEAST_HEIGHT, bottom + MARGIN)
    return board


def describe(before: Position, after: Position) -> Iterator[Move]:
    cakes, left = before
    for index, cake in enumerate(cakes):
        for pieces in cuts(cake, left):
            if replaced(cakes, index, pieces) == after[0]:
                yield Move(f"{LETTERS[index]} → " + " + ".join(f"{h}×{w}" for h, w in pieces), [index])


def game(cakes: Cakes, left_starts: bool) -> OutcomeGame[Position]:
    starter, other = ("Left", "Right") if left_starts else ("Right", "Left")
    sizes = ", ".join(f"{h}×{w}" for h, w in cakes)
    return OutcomeGame(
        title=tr(f"{sizes}; {starter} starts", f"{sizes}、{starter} が先手"),
        how=tr(
            "Pick a cake, then a cut. Left cuts from top to bottom, and Right from side to side. Single squares are cleared away.",
            "ケーキを選び、切り方を選びます。Left は縦に、Right は横に切ります。1×1 のケーキは片付けられます。",
        ),
        sides=(starter, other),
        position=(cakes, left_starts),
        moves=moves,
        draw=draw,
        describe=describe,
        case=cakes,
        expect=lambda answer: answer.split()[not left_starts] == starter,
    )


def starts() -> Iterator[OutcomeGame[Position]]:
    yield from [
        game(((3, 4),), True),
        game(((2, 3),), True),
        game(((3, 1), (2, 4)), False),
        game(((2, 6), (2, 1)), True),
    ]

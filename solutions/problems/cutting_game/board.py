"""Cutting Game on the page. Equal pieces are drawn once, with their number."""

from collections import Counter
from collections.abc import Iterator

from solutions.games.language import tr
from solutions.problems.cutting_game.rules import Piece, Pieces, moves
from solutions.problems.kit.boards import Board
from solutions.problems.kit.boards.board import MARGIN, listed
from solutions.problems.kit.boards.board import Piece as Place
from solutions.problems.kit.play import Move, OutcomeGame

SQUARE, WIDTH, ROOM_FOR_COUNT = 26, 300, 34


def named(piece: Piece) -> str:
    return f"{piece[1]} × {piece[0]}"


def draw_piece(board: Board, piece: Piece, left: int, top: int, count: int) -> None:
    height, width = (SQUARE * side for side in piece)
    board.pieces[piece] = Place(named(piece), (left + width / 2, top + height / 2), width, height, 0)
    board.rect((left, top), width, height, fill="mark" if piece == (1, 1) else "shade", stroke="ink")
    for x in range(left + SQUARE, left + width, SQUARE):
        board.line([(x, top), (x, top + height)], stroke="line", stroke_width=1)
    for y in range(top + SQUARE, top + height, SQUARE):
        board.line([(left, y), (left + width, y)], stroke="line", stroke_width=1)
    if count > 1:
        board.text((left + width + 4, top + height / 2), f"×{count}", size=12, anchor="start")


def draw(pieces: Pieces) -> Board:
    names = listed(map(named, pieces))
    board = Board(WIDTH, 0, tr(f"Pieces: {names}.", f"紙：{names}。"))
    left = top = bottom = MARGIN
    for piece, count in Counter(reversed(pieces)).items():
        room = SQUARE * piece[1] + ROOM_FOR_COUNT
        if left + room > WIDTH:
            left, top = MARGIN, bottom
        draw_piece(board, piece, left, top, count)
        left, bottom = left + room, max(bottom, top + SQUARE * piece[0] + MARGIN)
    board.height = bottom
    return board


def describe(before: Pieces, after: Pieces) -> Move:
    (piece,) = Counter(before) - Counter(after)
    one, other = map(named, (Counter(after) - Counter(before)).elements())
    return Move(tr(f"{named(piece)} into {one} and {other}", f"{named(piece)} を {one} と {other} に"), [piece])


def starts() -> Iterator[OutcomeGame[Pieces]]:
    for sheet in [(2, 6), (3, 4), (2, 7), (3, 3)]:
        yield OutcomeGame(
            title=named(sheet),
            how=tr("Pick a piece, then choose a cut from the list.", "紙を選んでから、切り方を一覧で選びます。"),
            position=(sheet,),
            moves=moves,
            draw=draw,
            describe=describe,
            case=sheet,
            expect=lambda answer: answer == "WIN",
        )

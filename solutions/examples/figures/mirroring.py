"""The figures of the chapter on mirroring."""

from solutions.examples.mirroring import bite, empty_board, full_lines, pairing, place_domino
from solutions.games import Solver
from solutions.games.drawing import Colour
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid, stack


def half_turn() -> Board:
    """Three dominoes on a 4 × 6 board, each answered by its image."""
    height, width = 4, 6
    free = empty_board(height, width)
    turns: dict[tuple[int, int], int] = {}
    for turn, choice in ((1, 1), (3, 3), (5, 8)):
        domino = free - list(place_domino(free))[choice]
        turns |= dict.fromkeys(domino, turn)
        turns |= {(height - 1 - row, width - 1 - column): turn + 1 for row, column in domino}
        free = free.difference(turns)
    fills: dict[tuple[int, int], Colour] = {cell: "win" if turn % 2 else "lose" for cell, turn in turns.items()}
    board = grid([[turns.get((i, j), ".") for j in range(width)] for i in range(height)], fills=fills)
    (left, top), (right, bottom) = board[0, 0].centre, board[height - 1, width - 1].centre
    board.circle(((left + right) / 2, (top + bottom) / 2), 4, fill="ink")
    return board


def paired_board() -> Board:
    letters = {cell: chr(ord("A") + i) for i, pair in enumerate(pairing(full_lines(5)) or ()) for cell in pair}
    fills: dict[tuple[int, int], Colour] = {cell: "mark" for cell in letters if letters[cell] in "AB"}
    return grid([[letters.get((i, j), ".") for j in range(5)] for i in range(5)], fills=fills)


def winning_bites() -> Board:
    solver, boards = Solver(bite), []
    for height, width in (2, 7), (3, 7), (4, 7):
        (after,) = solver.winning_moves((width,) * height)
        rows = [["." if j < length else "×" for j in range(width)] for length in after]
        rows[0][0] = tr("P", "毒")
        eaten = [(i, j) for i, length in enumerate(after) for j in range(length, width)]
        board = grid(rows, cell=28, fills=dict.fromkeys(eaten, "mark"))
        board.pieces.clear()  # Stacked boards may not share ids, and nothing points at these cells.
        boards.append(board)
    return stack(*boards)

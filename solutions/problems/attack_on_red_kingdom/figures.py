from solutions.games import Solver
from solutions.games.drawing import Colour, Figure
from solutions.games.language import tr
from solutions.problems.attack_on_red_kingdom.rules import Amounts
from solutions.problems.attack_on_red_kingdom.solution import cycle
from solutions.problems.kit.boards import grid

AMOUNTS = Amounts(1, 2, 3)


def windows() -> Figure:
    """The table up to the first window that has been seen before, with a bar under both copies."""
    options, start = cycle(*AMOUNTS)
    grundy, sizes = Solver(AMOUNTS.pile_moves).grundy, range(len(options) + 1)
    rows = [[grundy((size, last)) for size in sizes] for last in "XYZ"]
    fills: dict[tuple[int, int], Colour] = {(row, size): "mark" for row in range(3) for size in sizes[start - 4 :]}
    board = grid(rows, row_labels="XYZ", column_labels=sizes, cell=21, fills=fills)
    for drop, end in (18, start), (27, len(options)):
        (left, y), (right, _) = board[2, end - 4].centre, board[2, end].centre
        board.line([(left - 9, y + drop), (right + 9, y + drop)], stroke="accent", stroke_width=4)
    board.height += 16
    board.description += tr(
        f" The five columns that end at size {start} equal those that end at size {len(options)}.",
        f"大きさ {start} までの 5 列と、大きさ {len(options)} までの 5 列が一致します。",
    )
    return board

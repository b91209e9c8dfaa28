from functools import partial

from solutions.games import Solver, show, tabulate
from solutions.problems.grid_and_piece.rules import Cell, moves


def solved(*rows: str) -> None:
    wins = Solver(partial(moves, rows)).wins

    # A table's first coordinate runs across, so it is the column.
    def result(cell: Cell) -> object:
        j, i = cell
        return wins((i - 1, j - 1)) if rows[i - 1][j - 1] == "." else "#"

    show(tabulate(result, range(1, len(rows[0]) + 1), range(1, len(rows) + 1), names=("j", "i")))


solved(".......", ".......", ".......", ".......", ".......")
solved("......#", ".......", ".......", ".......", ".......")

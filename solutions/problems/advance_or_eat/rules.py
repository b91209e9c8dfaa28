"""Advance or Eat, as the statement gives it. A position is the rows of the grid, and the colour that moves next."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import Grid, all_grids
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Position = tuple[Grid, str]


def put(grid: Grid, row: int, column: int, content: str) -> Grid:
    return (*grid[:row], grid[row][:column] + content + grid[row][column + 1 :], *grid[row + 1 :])


def moves(position: Position) -> Iterator[Position]:
    grid, own = position
    other = "B" if own == "W" else "W"
    for row, cells in enumerate(grid):
        for column, piece in enumerate(cells):
            if piece == other:
                yield put(grid, row, column, "."), other
            elif piece == own and row > 0 and grid[row - 1][column] == ".":
                yield put(put(grid, row, column, "."), row - 1, column, own), other


SOLVER = Solver(moves)


def answer(grid: Grid) -> str:
    return "Takahashi" if SOLVER.wins((grid, "W")) else "Snuke"


def read(reader: Reader) -> Grid:
    n = reader.integer("N")
    return tuple(reader.word("S_i", "WB.", n) for _ in range(n))


def write(grid: Grid) -> str:
    return lines(len(grid), *grid)


def tiny() -> Iterator[Grid]:
    """Every grid up to 2 by 2, and those of 3 by 3 with at most three pieces."""
    return (grid for n in (1, 2, 3) for grid in all_grids(n, n, "WB.") if n < 3 or "".join(grid).count(".") >= 6)


def random_case(rng: Random) -> Grid:
    n = rng.randint(3, 6)
    grid: Grid = ("." * n,) * n
    # With even forces the places of the pieces decide, and with few columns they block each other.
    for piece in "WB" * (4, 3, 2, 2)[n - 3]:
        grid = put(grid, rng.randrange(n), rng.randrange(3), piece)
    return grid

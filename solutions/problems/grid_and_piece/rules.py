"""Grid and Piece, as the statement gives it. A position is the piece's row and column, from 0."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import Grid, all_grids, random_grid
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cell = tuple[int, int]


def moves(rows: Grid, cell: Cell) -> Iterator[Cell]:
    row, column = cell
    for i, j in (row + 1, column), (row, column + 1), (row + 1, column + 1):
        if i < len(rows) and j < len(rows[0]) and rows[i][j] == ".":
            yield i, j


def answer(rows: Grid) -> str:
    return "First" if Solver(partial(moves, rows)).wins((0, 0)) else "Second"


def read(reader: Reader) -> Grid:
    height, width = reader.integer("H"), reader.integer("W")
    rows = tuple(reader.word("S_i", ".#", width) for _ in range(height))
    reader.require(rows[0][0] == ".", "start")
    return rows


def write(rows: Grid) -> str:
    return lines((len(rows), len(rows[0])), *rows)


def tiny() -> Iterator[Grid]:
    for height, width in product(range(1, 5), repeat=2):
        if height * width <= 9:
            yield from (rows for rows in all_grids(height, width, ".#") if rows[0][0] == ".")


def with_walls(rng: Random, height: int, width: int, one_in: int) -> Grid:
    top, *others = random_grid(rng, height, width, "#".ljust(one_in, "."))
    return "." + top[1:], *others


def random_case(rng: Random) -> Grid:
    return with_walls(rng, rng.randint(3, 8), rng.randint(3, 8), rng.randint(3, 12))

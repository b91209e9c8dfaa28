"""Maze Game, as the statement gives it. A position is the token's cell and the open cells not yet visited."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import Grid, all_grids, random_grid
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cell = tuple[int, int]
Position = tuple[Cell | None, frozenset[Cell]]


def opening(maze: Grid) -> Position:
    """The token is not on the board yet."""
    return None, frozenset((r, c) for r, row in enumerate(maze) for c, sign in enumerate(row) if sign == ".")


def beside(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]


def moves(position: Position) -> Iterator[Position]:
    token, fresh = position
    for cell in sorted(fresh) if token is None else beside(token):
        if cell in fresh:
            yield cell, fresh - {cell}


def winning_cells(maze: Grid) -> list[Cell]:
    return [cell for cell, _ in Solver(moves).winning_moves(opening(maze)) if cell]


def answer(maze: Grid) -> str:
    cells = winning_cells(maze)
    return "\n".join(["WIN", *(f"{r + 1} {c + 1}" for r, c in cells)]) if cells else "LOSE"


def read(reader: Reader) -> Grid:
    height, width = reader.integer("N"), reader.integer("M")
    return tuple(reader.word("S_i", ".#", width) for _ in range(height))


def write(maze: Grid) -> str:
    return lines((len(maze), len(maze[0])), *maze)


def tiny() -> Iterator[Grid]:
    for height, width in product(range(1, 8), repeat=2):
        if height * width <= 9:
            yield from all_grids(height, width, ".#")


def random_case(rng: Random) -> Grid:
    return random_grid(rng, rng.randint(3, 5), rng.randint(3, 5), ".....##")

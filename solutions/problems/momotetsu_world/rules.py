"""Game in Momotetsu World, as the statement gives it. A cell is a row and a column, from 0."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from solutions.games import Outcome
from solutions.problems.kit.generators import Grid, all_grids, random_grid
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cell = tuple[int, int]


def moves(grid: Grid, cell: Cell) -> Iterator[tuple[int, Cell]]:
    row, column = cell
    for i, j in (row, column + 1), (row + 1, column):
        if i < len(grid) and j < len(grid[0]):
            yield (1 if grid[i][j] == "+" else -1), (i, j)


class Standing(NamedTuple):
    """The token's cell, with the scores of the player to move and of the other."""

    cell: Cell = (0, 0)
    mover: int = 0
    opponent: int = 0

    def result(self) -> Outcome:
        """For the mover, if play ends here."""
        return (
            Outcome.WIN if self.mover > self.opponent else Outcome.LOSS if self.mover < self.opponent else Outcome.DRAW
        )


def turns(grid: Grid, now: Standing) -> Iterator[Standing]:
    return (Standing(cell, now.opponent, now.mover + points) for points, cell in moves(grid, now.cell))


def outcome(grid: Grid, now: Standing) -> Outcome:
    """Try every game. Each player prefers a win to a draw and a draw to a loss, whatever the margin."""
    for_opponent = {outcome(grid, after) for after in turns(grid, now)}
    if not for_opponent:
        return now.result()
    if Outcome.LOSS in for_opponent:
        return Outcome.WIN
    return Outcome.DRAW if Outcome.DRAW in for_opponent else Outcome.LOSS


def answer(grid: Grid) -> str:
    return {Outcome.WIN: "Takahashi", Outcome.LOSS: "Aoki", Outcome.DRAW: "Draw"}[outcome(grid, Standing())]


def read(reader: Reader) -> Grid:
    height, width = reader.integer("H"), reader.integer("W")
    return tuple(reader.word("S_i", "+-", width) for _ in range(height))


def write(grid: Grid) -> str:
    return lines((len(grid), len(grid[0])), *grid)


def tiny() -> Iterator[Grid]:
    for height, width in product(range(1, 5), repeat=2):
        if height * width <= 9:
            yield from all_grids(height, width, "+-")


def random_case(rng: Random) -> Grid:
    return random_grid(rng, rng.randint(2, 6), rng.randint(2, 6), "+-")

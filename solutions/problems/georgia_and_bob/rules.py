"""Georgia and Bob, as the statement gives it. A position is the tokens' cells, from left to right."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cells = tuple[int, ...]


def moves(cells: Cells) -> Iterator[Cells]:
    for i, cell in enumerate(cells):
        target = cell - 1
        while target >= 1 and target not in cells:
            yield (*cells[:i], target, *cells[i + 1 :])
            target -= 1


SOLVER = Solver(moves)


def answer(cells: Cells) -> str:
    return "Georgia will win" if SOLVER.wins(tuple(sorted(cells))) else "Bob will win"


def read(reader: Reader) -> Cells:
    cells = reader.integers("P_i", reader.integer("N"))
    reader.require(len(set(cells)) == len(cells), "distinct")
    return cells


def write(cells: Cells) -> str:
    return lines(len(cells), cells)


def tiny() -> Iterator[Cells]:
    for count in range(1, 5):
        yield from permutations(range(1, 8), count)


def random_case(rng: Random) -> Cells:
    return tuple(rng.sample(range(1, 14), rng.randint(2, 9)))

"""Nim, as the statement gives it. A position is the size of each pile."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.random_heaps import random_heaps
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def moves(piles: Piles) -> Iterator[Piles]:
    """Make one pile smaller."""
    for i, size in enumerate(piles):
        for left in range(size):
            yield (*piles[:i], left, *piles[i + 1 :])


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "first" if SOLVER.wins(piles) else "second"


def read(reader: Reader) -> Piles:
    return reader.integers("x_i", reader.integer("n"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    return all_lists(range(1, 8), lengths=range(1, 5))


def random_case(rng: Random) -> Piles:
    return random_heaps(rng, SOLVER, 1, most=(200, 50, 18, 9, 5, 3))

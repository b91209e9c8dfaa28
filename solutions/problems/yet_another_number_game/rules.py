"""Yet Another Number Game, as the statement gives it. A position is the size of each pile."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.random_heaps import random_heaps
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def moves(piles: Piles) -> Iterator[Piles]:
    """Make one pile smaller, or take x from every pile."""
    yield from move_in_one(piles, range)
    for x in range(1, min(piles) + 1):
        yield tuple(size - x for size in piles)


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "BitLGM" if SOLVER.wins(piles) else "BitAryo"


def read(reader: Reader) -> Piles:
    return reader.integers("a_i", reader.integer("n"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    yield from all_lists(range(14), lengths=[1, 2])
    yield from all_lists(range(6), lengths=[3])


def random_case(rng: Random) -> Piles:
    return random_heaps(rng, SOLVER, 0, most=(299, 45, 12))

"""John, as the statement gives it. A position is the size of each pile."""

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
    return move_in_one(piles, range)


# A player with no move has just seen the opponent take the last stone, and so has won.
SOLVER = Solver(moves, misere=True)


def answer(piles: Piles) -> str:
    return "John" if SOLVER.wins(piles) else "Brother"


def read(reader: Reader) -> Piles:
    return reader.integers("A_i", reader.integer("N"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    return all_lists(range(1, 5), lengths=range(1, 6))


def random_case(rng: Random) -> Piles:
    return random_heaps(rng, SOLVER, 1, most=(200, 40, 17, 8, 5, 3, 2, 1, 1))

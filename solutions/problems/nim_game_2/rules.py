"""Nim Game II, as the statement gives it. A position is the size of each pile."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.random_heaps import random_heaps
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def pile_moves(size: int) -> list[int]:
    return [size - taken for taken in (1, 2, 3) if taken <= size]


def moves(piles: Piles) -> Iterator[Piles]:
    return move_in_one(piles, pile_moves)


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "first" if SOLVER.wins(piles) else "second"


def read(reader: Reader) -> Piles:
    return reader.integers("x_i", reader.integer("n"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    return all_lists(range(1, 10), lengths=range(1, 4))


def random_case(rng: Random) -> Piles:
    return random_heaps(rng, SOLVER, 1, most=(200, 40, 14, 7, 4))

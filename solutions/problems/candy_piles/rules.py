"""Candy Piles, as the statement gives it. A position is the size of each pile, in the order of the input."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def eat_pile(piles: Piles, index: int) -> Piles:
    return (*piles[:index], 0, *piles[index + 1 :])


def eat_one_of_each(piles: Piles) -> Piles:
    return tuple(max(0, size - 1) for size in piles)


def moves(piles: Piles) -> Iterator[Piles]:
    if largest := max(piles, default=0):
        yield from (eat_pile(piles, i) for i, size in enumerate(piles) if size == largest)
        yield eat_one_of_each(piles)


SOLVER = Solver(moves, misere=True)


def answer(piles: Piles) -> str:
    return "First" if SOLVER.wins(piles) else "Second"


def read(reader: Reader) -> Piles:
    return reader.integers("a_i", reader.integer("N"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    return all_lists(range(1, 7), lengths=range(1, 5))


def random_case(rng: Random) -> Piles:
    return random_list(rng, rng.randint(1, 14), 1, rng.choice([8, 14, 30]))

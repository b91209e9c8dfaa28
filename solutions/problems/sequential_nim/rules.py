"""Sequential Nim, as the statement gives it. A position is the size of each pile."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def moves(piles: Piles) -> list[Piles]:
    for i, size in enumerate(piles):
        if size > 0:
            return [(*piles[:i], left, *piles[i + 1 :]) for left in range(size)]
    return []


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "First" if SOLVER.wins(piles) else "Second"


def read(reader: Reader) -> Piles:
    return reader.integers("a_i", reader.integer("n"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    return all_lists(range(1, 5), lengths=range(1, 6))


def random_case(rng: Random) -> Piles:
    return tuple(rng.choice([1, 1, rng.randint(2, 12)]) for _ in range(rng.randint(6, 12)))

"""Alice&Brown, as the statement gives it. A position is the sizes of the two piles."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, int]


def moves(piles: Piles) -> Iterator[Piles]:
    x, y = piles
    for i in range(1, x // 2 + 1):
        yield x - 2 * i, y + i
    for i in range(1, y // 2 + 1):
        yield x + i, y - 2 * i


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "Alice" if SOLVER.wins(piles) else "Brown"


def read(reader: Reader) -> Piles:
    return reader.integer("X"), reader.integer("Y")


def write(piles: Piles) -> str:
    return lines(piles)


def tiny() -> Iterator[Piles]:
    return product(range(31), range(31))


def random_case(rng: Random) -> Piles:
    piles = rng.randint(0, 100), rng.randint(0, 100)
    # Uniform inputs are nearly all won, so half of the time let the search make a winning move first.
    return rng.choice([piles, *SOLVER.winning_moves(piles)[:1]])

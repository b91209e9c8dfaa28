"""The Yamanote Line Game, as the statement gives it. A position is the set of numbers that nobody has named."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Unnamed = frozenset[int]


def start(n: int) -> Unnamed:
    return frozenset(range(1, 2 * n + 2))


def moves(unnamed: Unnamed) -> Iterator[Unnamed]:
    for number in sorted(unnamed):
        yield unnamed - {number}


def answer(n: int) -> str:
    return "First" if Solver(moves).wins(start(n)) else "Second"


def read(reader: Reader) -> int:
    return reader.integer("N")


def write(n: int) -> str:
    return lines(n)


def tiny() -> range:
    return range(1, 7)


def random_case(rng: Random) -> int:
    return rng.randint(7, 16)

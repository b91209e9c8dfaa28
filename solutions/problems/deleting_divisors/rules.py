"""Deleting Divisors, as the statement gives it. A position is the number."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


def moves(x: int) -> list[int]:
    return [x - d for d in range(2, x) if x % d == 0]


SOLVER = Solver(moves)


def answer(n: int) -> str:
    return "Alice" if SOLVER.wins(n) else "Bob"


def read(reader: Reader) -> int:
    return reader.integer("n")


def write(n: int) -> str:
    return lines(n)


def tiny() -> Iterator[int]:
    return iter(range(1, 521))


def random_case(rng: Random) -> int:
    return rng.randint(521, 1100)

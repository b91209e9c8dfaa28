"""1-2-K Game, as the statement gives it. A position is the token's cell, together with k."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Position = tuple[int, int]


def moves(position: Position) -> list[Position]:
    n, k = position
    return [(n - step, k) for step in (1, 2, k) if step <= n]


SOLVER = Solver(moves)


def answer(position: Position) -> str:
    return "Alice" if SOLVER.wins(position) else "Bob"


def read(reader: Reader) -> Position:
    return reader.integer("n"), reader.integer("k")


def write(position: Position) -> str:
    return lines(position)


def tiny() -> Iterator[Position]:
    return product(range(41), range(3, 16))


def random_case(rng: Random) -> Position:
    return rng.randint(41, 300), rng.randint(3, 60)

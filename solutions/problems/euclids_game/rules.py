"""Euclid's Game, as the statement gives it. A position is the two numbers, in either order."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Pair = tuple[int, int]


def moves(pair: Pair) -> list[Pair]:
    a, b = pair
    if a == 0 or b == 0:
        return []
    if a <= b:
        return [(a, b - multiple) for multiple in range(a, b + 1, a)]
    return [(a - multiple, b) for multiple in range(b, a + 1, b)]


SOLVER = Solver(moves)


def answer(pair: Pair) -> str:
    return "Stan wins" if SOLVER.wins(pair) else "Ollie wins"


def read(reader: Reader) -> Pair:
    return reader.integer("a"), reader.integer("b")


def write(pair: Pair) -> str:
    return lines(pair)


def tiny() -> Iterator[Pair]:
    return product(range(1, 41), range(1, 41))


def random_case(rng: Random) -> Pair:
    return rng.randint(100, 400), rng.randint(100, 400)

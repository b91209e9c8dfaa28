"""Wizards and Numbers, as the statement gives it. A position is the two numbers, in either order."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Pair = tuple[int, int]


def powers(a: int, b: int) -> Iterator[int]:
    """The different values among a, a², a³, ... up to b, for 1 <= a <= b."""
    power = a
    yield power
    while a > 1 and power * a <= b:
        power *= a
        yield power


def moves(pair: Pair) -> Iterator[Pair]:
    a, b = sorted(pair)
    if a > 0:
        yield b % a, a
        for power in powers(a, b):
            yield min(a, b - power), max(a, b - power)


SOLVER = Solver(moves)


def answer(pair: Pair) -> str:
    return "First" if SOLVER.wins(pair) else "Second"


def read(reader: Reader) -> Pair:
    return reader.integer("a"), reader.integer("b")


def write(pair: Pair) -> str:
    return lines(pair)


def tiny() -> Iterator[Pair]:
    return product(range(61), range(61))


def random_case(rng: Random) -> Pair:
    a = rng.randint(1, rng.choice([12, 100, 10**5]))
    b = rng.randint(0, 400 * a)
    return (a, b) if rng.randrange(2) else (b, a)

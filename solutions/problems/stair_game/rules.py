"""Stair Game, as the statement gives it. A position is the number of tokens on each stair, lowest first."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.random_heaps import random_heaps
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Stairs = tuple[int, ...]


def moves(p: Stairs) -> Iterator[Stairs]:
    """Carry some tokens from one stair to the stair below."""
    for k in range(1, len(p)):
        for count in range(1, p[k] + 1):
            yield (*p[: k - 1], p[k - 1] + count, p[k] - count, *p[k + 1 :])


SOLVER = Solver(moves)


def answer(stairs: Stairs) -> str:
    return "first" if SOLVER.wins(stairs) else "second"


def read(reader: Reader) -> Stairs:
    return reader.integers("p_i", reader.integer("n"))


def write(stairs: Stairs) -> str:
    return lines(len(stairs), stairs)


def tiny() -> Iterator[Stairs]:
    return all_lists(range(4), lengths=range(1, 6))


def random_case(rng: Random) -> Stairs:
    return random_heaps(rng, SOLVER, 0, most=(100, 40, 12, 7, 4, 3, 1, 1))

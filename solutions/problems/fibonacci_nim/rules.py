"""Fibonacci Nim, as the statement gives it."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Position = tuple[int, int]


def moves(position: Position) -> Iterator[Position]:
    """A position is the stones left, and the most that may be taken."""
    stones, limit = position
    for taken in range(1, limit + 1):
        yield stones - taken, min(2 * taken, stones - taken)


SOLVER = Solver(moves)


def winning_takes(position: Position) -> list[int]:
    return [position[0] - left for left, _ in SOLVER.winning_moves(position)]


def answer(position: Position) -> str:
    takes = winning_takes(position)
    return " ".join(map(str, [len(takes), *takes]))


def read(reader: Reader) -> Position:
    return reader.integer("N"), reader.integer("L")


def write(position: Position) -> str:
    return lines(position)


def tiny() -> Iterator[Position]:
    return ((stones, limit) for stones in range(1, 41) for limit in range(1, stones + 1))


def random_case(rng: Random) -> Position:
    stones = rng.randint(41, 120)
    return stones, rng.randint(1, stones)

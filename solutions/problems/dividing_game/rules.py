"""Dividing Game, as the statement gives it. A position is the list of numbers."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Numbers = tuple[int, ...]


def smaller_divisors(number: int) -> list[int]:
    return [d for d in range(1, number) if number % d == 0]


def moves(numbers: Numbers) -> Iterator[Numbers]:
    return move_in_one(numbers, smaller_divisors)


SOLVER = Solver(moves)


def answer(numbers: Numbers) -> str:
    return "Anna" if SOLVER.wins(numbers) else "Bruno"


def read(reader: Reader) -> Numbers:
    return reader.integers("A_i", reader.integer("N"))


def write(numbers: Numbers) -> str:
    return lines(len(numbers), numbers)


def tiny() -> Iterator[Numbers]:
    return all_multisets(range(2, 19), lengths=range(1, 4))


def random_case(rng: Random) -> Numbers:
    count = rng.randint(2, 5)
    return random_list(rng, count, 2, {2: 250, 3: 100, 4: 50, 5: 20}[count])

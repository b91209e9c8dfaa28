"""Distinct Numbers, as the statement gives it. A position is the numbers in rising order."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Numbers = tuple[int, ...]


def moves(numbers: Numbers) -> Iterator[Numbers]:
    *rest, largest = numbers
    for new in range(largest):
        if new not in rest:
            yield tuple(sorted([*rest, new]))


SOLVER = Solver(moves)


def answer(numbers: Numbers) -> str:
    return "Alice" if SOLVER.wins(numbers) else "Bob"


def read(reader: Reader) -> Numbers:
    numbers = reader.integers("A_i", reader.integer("N"))
    reader.require(all(a < b for a, b in pairwise(numbers)), "rising")
    return numbers


def write(numbers: Numbers) -> str:
    return lines(len(numbers), numbers)


def tiny() -> Iterator[Numbers]:
    return (numbers for n in range(2, 10) for numbers in combinations(range(9), n))


def random_case(rng: Random) -> Numbers:
    return tuple(sorted(rng.sample(range(13), rng.randint(2, 9))))

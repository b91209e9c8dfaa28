"""Zero XOR, as the statement gives it. A position is the numbers on the table."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver, all_sets
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.spread import nim_sum
from solutions.problems.kit.writing import lines

Numbers = tuple[int, ...]


def moves(numbers: Numbers) -> list[Numbers]:
    if nim_sum(numbers) == 0:
        # The opponent has just won.
        return []
    return [numbers[:i] + numbers[i + 1 :] for i in range(len(numbers))]


SOLVER = Solver(moves)


def answer(numbers: Numbers) -> str:
    return "Win" if SOLVER.wins(numbers) else "Lose"


def read(reader: Reader) -> Numbers:
    numbers = reader.integers("A_i", reader.integer("N"))
    reader.require(len(set(numbers)) == len(numbers), "distinct")
    reader.require(nim_sum(numbers) != 0, "nonzero")
    return numbers


def write(numbers: Numbers) -> str:
    return lines(len(numbers), numbers)


def tiny() -> Iterator[Numbers]:
    return filter(nim_sum, all_sets(range(1, 11), range(1, 11)))


def random_case(rng: Random) -> Numbers:
    while not nim_sum(numbers := tuple(rng.sample(range(1, rng.choice([16, 32])), rng.randint(3, 8)))):
        pass
    return numbers

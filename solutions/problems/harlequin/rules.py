"""Harlequin, as the statement gives it. A position is the number of apples of each colour."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Apples = tuple[int, ...]


def moves(apples: Apples) -> Iterator[Apples]:
    """Eat at most one apple of each colour, and at least one in all."""
    choices = [(n, n - 1) if n > 0 else (0,) for n in apples]
    for remaining in product(*choices):
        if remaining != apples:
            yield remaining


SOLVER = Solver(moves)


def answer(apples: Apples) -> str:
    return "first" if SOLVER.wins(apples) else "second"


def read(reader: Reader) -> Apples:
    return reader.integers("a_i", reader.integer("N"))


def write(apples: Apples) -> str:
    return lines(len(apples), *apples)


def tiny() -> Iterator[Apples]:
    return all_lists(range(1, 6), lengths=range(1, 5))


def random_case(rng: Random) -> Apples:
    colours = rng.randint(1, 6)
    apples = random_list(rng, colours, 1, (200, 40, 12, 6, 4, 3)[colours - 1])
    # Few uniform inputs are lost for the first player, so take a step to a lost one half of the time.
    lost = [after for after in moves(apples) if all(after) and not SOLVER.wins(after)]
    return rng.choice(lost) if lost and rng.randrange(2) else apples

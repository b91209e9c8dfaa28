"""Constrained Nim 2, as the statement gives it. A position is the size of each pile."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


class Take(NamedTuple):
    least: int
    most: int

    def from_pile(self, pile: int) -> list[int]:
        return [pile - taken for taken in range(self.least, self.most + 1) if taken <= pile]

    def moves(self, piles: Piles) -> Iterator[Piles]:
        return move_in_one(piles, self.from_pile)


Case = tuple[Take, Piles]


@cache
def solver(take: Take) -> Solver[Piles]:
    return Solver(take.moves)


def answer(case: Case) -> str:
    take, piles = case
    return "First" if solver(take).wins(piles) else "Second"


def read(reader: Reader) -> Case:
    count = reader.integer("N")
    return Take(reader.integer("L"), reader.integer("R")), reader.integers("A_i", count)


def write(case: Case) -> str:
    take, piles = case
    return lines((len(piles), *take), piles)


def tiny() -> Iterator[Case]:
    for least, most in combinations_with_replacement(range(1, 6), 2):
        for piles in all_multisets(range(1, 14), lengths=(1, 2)):
            yield Take(least, most), piles


def random_case(rng: Random) -> Case:
    least, count = rng.randint(1, 7), rng.randint(1, 4)
    return Take(least, rng.randint(least, 14)), random_list(rng, count, 1, (120, 40, 14, 8)[count - 1])

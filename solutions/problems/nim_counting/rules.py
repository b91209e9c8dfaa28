"""Nim Counting, as the statement gives it: play Nim from every starting position."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


class Choices(NamedTuple):
    most_piles: int
    sizes: tuple[int, ...]


def moves(piles: Piles) -> Iterator[Piles]:
    return move_in_one(piles, range)


SOLVER = Solver[Piles](lambda piles: (tuple(sorted(after)) for after in moves(piles)))


def first_wins(piles: Piles) -> bool:
    return SOLVER.wins(tuple(sorted(piles)))


def openings(choices: Choices) -> Iterator[Piles]:
    return all_lists(choices.sizes, range(1, choices.most_piles + 1))


def answer(choices: Choices) -> str:
    return str(sum(map(first_wins, openings(choices))) % 998244353)


def read(reader: Reader) -> Choices:
    most_piles = reader.integer("N")
    sizes = reader.integers("A_i", reader.integer("K"))
    reader.require(len(set(sizes)) == len(sizes), "distinct")
    return Choices(most_piles, sizes)


def write(choices: Choices) -> str:
    return lines((choices.most_piles, len(choices.sizes)), choices.sizes)


def tiny() -> Iterator[Choices]:
    return (Choices(n, sizes) for n in range(1, 4) for k in range(1, 8) for sizes in combinations(range(1, 8), k))


def random_case(rng: Random) -> Choices:
    return Choices(rng.randint(3, 4), tuple(rng.sample(range(1, 10), rng.randint(1, 4))))

"""Attack on Red Kingdom, as the statement gives it. A pile is its size and the type of the last move on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Pile = tuple[int, str]
Piles = tuple[Pile, ...]


class Amounts(NamedTuple):
    x: int
    y: int
    z: int

    def pile_moves(self, pile: Pile) -> Iterator[Pile]:
        size, last = pile
        for kind, amount in zip("XYZ", self, strict=True):
            if size > 0 and (kind == "X" or kind != last):
                yield max(0, size - amount), kind

    def moves(self, piles: Piles) -> Iterator[Piles]:
        return move_in_one(piles, self.pile_moves)


Case = tuple[int, int, int, tuple[int, ...]]


def untouched(sizes: tuple[int, ...]) -> Piles:
    return tuple((size, "") for size in sizes)


@lru_cache(maxsize=125)
def solver(amounts: Amounts) -> Solver[Piles]:
    return Solver(amounts.moves)


def answer(case: Case) -> str:
    x, y, z, sizes = case
    # A position records the type of the move, so two different first moves never reach the same one.
    return str(len(solver(Amounts(x, y, z)).winning_moves(untouched(sizes))))


def read(reader: Reader) -> Case:
    n, x, y, z = map(reader.integer, "nxyz")
    return x, y, z, reader.integers("a_i", n)


def write(case: Case) -> str:
    x, y, z, sizes = case
    return lines((len(sizes), x, y, z), sizes)


def tiny() -> Iterator[Case]:
    piles = [*all_multisets(range(1, 13), [1]), *all_multisets(range(1, 5), [2])]
    return product(range(1, 6), range(1, 6), range(1, 6), piles)


def random_case(rng: Random) -> Case:
    n = rng.randint(1, 3)
    return rng.randint(1, 5), rng.randint(1, 5), rng.randint(1, 5), random_list(rng, n, 1, (300, 14, 5)[n - 1])

"""Stones, as the statement gives it. A position is the number of stones left."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


class Pile(NamedTuple):
    k: int
    amounts: tuple[int, ...]

    def moves(self, stones: int) -> list[int]:
        return [stones - amount for amount in self.amounts if amount <= stones]


def answer(pile: Pile) -> str:
    return "First" if Solver(pile.moves).wins(pile.k) else "Second"


def read(reader: Reader) -> Pile:
    n, k = reader.integer("N"), reader.integer("K")
    amounts = reader.integers("a_i", n)
    reader.require(list(amounts) == sorted(set(amounts)), "increasing")
    return Pile(k, amounts)


def write(pile: Pile) -> str:
    return lines((len(pile.amounts), pile.k), pile.amounts)


def tiny() -> Iterator[Pile]:
    for k in range(1, 13):
        for n in range(1, 4):
            yield from (Pile(k, amounts) for amounts in combinations(range(1, k + 1), n))


def random_case(rng: Random) -> Pile:
    return Pile(rng.randint(30, 200), tuple(sorted(rng.sample(range(1, 31), rng.randint(1, 6)))))

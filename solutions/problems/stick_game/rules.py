"""Stick Game, as the statement gives it. A position is the number of sticks left."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


class Sticks(NamedTuple):
    n: int
    amounts: tuple[int, ...]

    def moves(self, left: int) -> list[int]:
        return [left - amount for amount in self.amounts if amount <= left]


def answer(game: Sticks) -> str:
    wins = Solver(game.moves).wins
    return "".join("W" if wins(sticks) else "L" for sticks in range(1, game.n + 1))


def read(reader: Reader) -> Sticks:
    n, k = reader.integer("n"), reader.integer("k")
    amounts = reader.integers("p_i", k)
    reader.require(1 in amounts and len(set(amounts)) == k, "amounts")
    return Sticks(n, amounts)


def write(game: Sticks) -> str:
    return lines((game.n, len(game.amounts)), game.amounts)


def tiny() -> Iterator[Sticks]:
    for n in range(1, 9):
        for k in range(1, 4):
            yield from (Sticks(n, amounts) for amounts in permutations(range(1, n + 1), k) if 1 in amounts)


def random_amounts(rng: Random, count: int, choices: range) -> tuple[int, ...]:
    """The amount 1 and `count - 1` of the choices, in any order."""
    return tuple(rng.sample([1, *rng.sample(choices, count - 1)], count))


def random_case(rng: Random) -> Sticks:
    return Sticks(rng.randint(20, 50), random_amounts(rng, rng.randint(2, 6), range(2, 21)))

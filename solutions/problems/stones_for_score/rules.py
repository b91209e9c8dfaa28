"""Stones (ABC270), as the statement gives it. A position is the number of stones left."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


class Pile(NamedTuple):
    n: int
    amounts: tuple[int, ...]

    def moves(self, stones: int) -> list[tuple[int, int]]:
        return [(amount, stones - amount) for amount in self.amounts if amount <= stones]


def totals(pile: Pile) -> tuple[int, int]:
    """What the first and the second player end with, when each cares only for their own total."""

    @cache
    def finish(stones: int, mover: int, other: int) -> tuple[int, int]:
        ends = (finish(left, other, mover + taken)[::-1] for taken, left in pile.moves(stones))
        return max(ends, key=lambda end: end[0], default=(mover, other))

    return finish(pile.n, 0, 0)


def answer(pile: Pile) -> str:
    return str(totals(pile)[0])


def read(reader: Reader) -> Pile:
    n, k = reader.integer("N"), reader.integer("K")
    amounts = reader.integers("A_i", k)
    reader.require(amounts[0] == 1 and list(amounts) == sorted(set(amounts)), "increasing")
    return Pile(n, amounts)


def write(pile: Pile) -> str:
    return lines((pile.n, len(pile.amounts)), pile.amounts)


def tiny() -> Iterator[Pile]:
    for n in range(1, 15):
        for others in range(3):
            yield from (Pile(n, (1, *rest)) for rest in combinations(range(2, n + 1), others))


def random_pile(rng: Random, n: int, count: int, most: int) -> Pile:
    return Pile(n, (1, *sorted(rng.sample(range(2, most + 1), count - 1))))


def random_case(rng: Random) -> Pile:
    return random_pile(rng, rng.randint(15, 24), rng.randint(2, 4), 10)

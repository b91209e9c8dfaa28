"""Moore's Nim, as the statement gives it. A position is the size of each pile."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def moves(piles: Piles, k: int) -> Iterator[Piles]:
    """Make from 1 to k piles smaller."""
    for i, size in enumerate(piles):
        for left in range(size):
            yield *piles[:i], left, *piles[i + 1 :]
            if k > 1:
                for rest in moves(piles[i + 1 :], k - 1):
                    yield *piles[:i], left, *rest


def in_order(piles: Piles) -> Piles:
    """The order of the piles does not matter, nor do empty ones."""
    return tuple(sorted(filter(None, piles)))


@cache
def solver(k: int) -> Solver[Piles]:
    return Solver(lambda piles: map(in_order, moves(piles, k)))


def answer(piles: Piles) -> str:
    good = [k for k in range(1, len(piles) + 1) if not solver(k).wins(in_order(piles))]
    return " ".join(map(str, [len(good), *good]))


def read(reader: Reader) -> Piles:
    return reader.integers("A_i", reader.integer("N"))


def write(piles: Piles) -> str:
    return lines(len(piles), piles)


def tiny() -> Iterator[Piles]:
    return chain(all_multisets(range(1, 8), [1, 2, 3]), all_multisets(range(1, 4), [4, 5, 6]))


def random_case(rng: Random) -> Piles:
    count, most = rng.choice([(2, 16), (3, 8), (4, 4), (4, 4), (7, 2)])
    return random_list(rng, count, 1, most)

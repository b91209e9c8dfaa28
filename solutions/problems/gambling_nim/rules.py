"""Gambling Nim, as the statement gives it: play Nim after every outcome of the coins."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists, all_multisets
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]
Pairs = tuple[tuple[int, ...], ...]


def moves(piles: Piles) -> Iterator[Piles]:
    return move_in_one(piles, range)


SOLVER = Solver[Piles](lambda piles: (tuple(sorted(after)) for after in moves(piles)))


def chance(pairs: Pairs) -> Fraction:
    results = [SOLVER.wins(tuple(sorted(piles))) for piles in product(*pairs)]
    return Fraction(sum(results), len(results))


def answer(pairs: Pairs) -> str:
    return "/".join(map(str, chance(pairs).as_integer_ratio()))


def read(reader: Reader) -> Pairs:
    return tuple((reader.integer("a_i"), reader.integer("b_i")) for _ in range(reader.integer("n")))


def write(pairs: Pairs) -> str:
    return lines(len(pairs), *pairs)


def tiny() -> Iterator[Pairs]:
    yield from all_lists(list(product(range(4), repeat=2)), (1, 2))
    yield from all_multisets(list(combinations_with_replacement(range(4), 2)), (3,))


def random_case(rng: Random) -> Pairs:
    return tuple((rng.randint(0, 7), rng.randint(0, 7)) for _ in range(rng.randint(2, 5)))

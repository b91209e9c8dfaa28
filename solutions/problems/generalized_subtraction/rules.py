"""Generalized Subtraction Game, as the statement gives it. A position has "o" for a card and "." for a gap."""

from collections.abc import Iterator
from functools import partial
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Case = tuple[int, int, int]


def moves(cards: str, least: int, most: int) -> Iterator[str]:
    for count in range(least, most + 1):
        for x in range(len(cards)):
            if cards.startswith("o" * count, x):
                yield cards[:x] + "." * count + cards[x + count :]


def answer(case: Case) -> str:
    n, least, most = case
    return "First" if Solver(partial(moves, least=least, most=most)).wins("o" * n) else "Second"


def read(reader: Reader) -> Case:
    return reader.integer("N"), reader.integer("L"), reader.integer("R")


def write(case: Case) -> str:
    return lines(case)


def tiny() -> Iterator[Case]:
    for n in range(1, 9):
        for most in range(1, n + 1):
            yield from ((n, least, most) for least in range(1, most + 1))


def random_case(rng: Random) -> Case:
    least = rng.randint(2, 4)
    return rng.randint(9, 18), least, least + rng.choice((0, 0, 1))

"""Grundy's Game, as the statement gives it. A position is the size of every pile, largest first."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piles = tuple[int, ...]


def splits(pile: int) -> list[tuple[int, int]]:
    return [(part, pile - part) for part in range(1, pile) if part < pile - part]


def moves(piles: Piles) -> Iterator[Piles]:
    for index, pile in enumerate(piles):
        for parts in splits(pile):
            yield tuple(sorted(piles[:index] + parts + piles[index + 1 :], reverse=True))


SOLVER = Solver(moves)


def answer(pile: int) -> str:
    return "first" if SOLVER.wins((pile,)) else "second"


def read(reader: Reader) -> int:
    return reader.integer("n")


def write(pile: int) -> str:
    return lines(pile)


def tiny() -> range:
    return range(1, 27)


def random_case(rng: Random) -> int:
    return rng.randint(27, 34)

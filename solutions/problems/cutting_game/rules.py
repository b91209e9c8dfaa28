"""Cutting Game, as the statement gives it. A position is all the pieces, each as its shorter and longer side."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Piece = tuple[int, int]
Pieces = tuple[Piece, ...]


def turned(piece: Piece) -> Piece:
    return min(piece), max(piece)


def cuts(piece: Piece) -> Iterator[tuple[Piece, Piece]]:
    for kept, split in (piece, piece[::-1]):
        for part in range(1, split // 2 + 1):
            yield turned((kept, part)), turned((kept, split - part))


def moves(pieces: Pieces) -> Iterator[Pieces]:
    # If there is a single square, the opponent has just made it and won.
    if (1, 1) not in pieces:
        for i, piece in enumerate(pieces):
            for parts in cuts(piece):
                yield tuple(sorted((*pieces[:i], *parts, *pieces[i + 1 :])))


SOLVER = Solver(moves)


def answer(sheet: Piece) -> str:
    return "WIN" if SOLVER.wins((turned(sheet),)) else "LOSE"


def read(reader: Reader) -> Piece:
    return reader.integer("W"), reader.integer("H")


def write(sheet: Piece) -> str:
    return lines(sheet)


def tiny() -> Iterator[Piece]:
    return ((w, h) for w, h in product(range(2, 12), repeat=2) if w + h <= 13)


def random_case(rng: Random) -> Piece:
    sides = rng.sample([rng.randint(2, 3), rng.randint(12, 20)], 2)
    return sides[0], sides[1]

"""VS AtCoder, as the statement gives it. A position is the white and blue stones of each pile."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Pile = tuple[int, int]
Piles = tuple[Pile, ...]


def pile_moves(pile: Pile) -> Iterator[Pile]:
    white, blue = pile
    if white >= 1:
        yield white - 1, blue + white
    for taken in range(blue // 2, 0, -1):
        yield white, blue - taken


def moves(piles: Piles) -> Iterator[Piles]:
    return move_in_one(piles, pile_moves)


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "First" if SOLVER.wins(piles) else "Second"


def read(reader: Reader) -> Piles:
    count = reader.integer("N")
    piles = []
    for white in reader.integers("W_i", count):
        piles.append((white, reader.integer("B_i")))
        reader.require(piles[-1] != (0, 0), "not_empty")
    return tuple(piles)


def write(piles: Piles) -> str:
    return lines(len(piles), *zip(*piles, strict=True))


def piles_up_to(white: int, blue: int) -> list[Pile]:
    return list(product(range(white + 1), range(blue + 1)))[1:]


def tiny() -> Iterator[Piles]:
    yield from all_multisets(piles_up_to(14, 14), lengths=[1])
    yield from all_multisets(piles_up_to(3, 6), lengths=[2])


def random_case(rng: Random) -> Piles:
    count = rng.randint(1, 3)
    return tuple(rng.choices(piles_up_to(*[(10, 50), (4, 14), (2, 6)][count - 1]), k=count))

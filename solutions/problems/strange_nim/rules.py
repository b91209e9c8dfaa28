"""Strange Nim, as the statement gives it. A pile is its stones and its divisor."""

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
    stones, k = pile
    for taken in range(1, stones // k + 1):
        yield stones - taken, k


def moves(piles: Piles) -> Iterator[Piles]:
    return move_in_one(piles, pile_moves)


SOLVER = Solver(moves)


def answer(piles: Piles) -> str:
    return "Takahashi" if SOLVER.wins(piles) else "Aoki"


def read(reader: Reader) -> Piles:
    return tuple((reader.integer("A_i"), reader.integer("K_i")) for _ in range(reader.integer("N")))


def write(piles: Piles) -> str:
    return lines(len(piles), *piles)


def tiny() -> Iterator[Piles]:
    return all_multisets(list(product(range(1, 10), range(1, 5))), [1, 2])


def random_case(rng: Random) -> Piles:
    count, most = rng.choice([(1, 100), (2, 24), (3, 9)])
    piles = tuple((rng.randint(1, most), rng.randint(2, 5)) for _ in range(count))
    # Few positions are lost, so take a step to one half of the time.
    lost = SOLVER.winning_moves(piles)
    return rng.choice(lost) if lost and rng.randrange(2) else piles

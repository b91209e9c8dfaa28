"""Exchange Game, as the statement gives it. A position is the mover's hand, the other hand, and the table."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cards = tuple[int, ...]
Position = tuple[Cards, Cards, Cards]


def moved(card: int, source: Cards, target: Cards) -> tuple[Cards, Cards]:
    i = source.index(card)
    return source[:i] + source[i + 1 :], tuple(sorted((*target, card)))


def moves(position: Position) -> Iterator[Position]:
    mine, theirs, table = position
    for laid in mine:
        hand, pile = moved(laid, mine, table)
        yield theirs, hand, pile
        for taken in table:
            if taken < laid:
                left, refilled = moved(taken, pile, hand)
                yield theirs, refilled, left


SOLVER = Solver(moves)


def answer(position: Position) -> str:
    return "Takahashi" if SOLVER.wins(position) else "Aoki"


def read(reader: Reader) -> Position:
    n, m, on_table = (reader.integer(name) for name in "NML")
    reader.require(n + m + on_table <= 12, "twelve_cards")
    return reader.integers("A_i", n), reader.integers("B_i", m), reader.integers("C_i", on_table)


def write(position: Position) -> str:
    return lines(map(len, position), *position)


def tiny() -> Iterator[Position]:
    groups = list(all_multisets(range(1, 4), lengths=range(1, 4)))
    return ((a, b, c) for a, b, c in product(groups, groups, groups) if len(a + b + c) <= 5)


def random_case(rng: Random) -> Position:
    """The hands are about equally large, or the larger would nearly always win."""
    n = rng.randint(2, 3)
    sizes = n, n - rng.randint(0, 1), rng.randint(1, 2)
    most = rng.choice([5, 10**9])
    a, b, c = (random_list(rng, size, 1, most) for size in sizes)
    return a, b, c

"""ABS, as the statement gives it. A position is the stack, the two cards in hand, and whose turn it is."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from solutions.problems.kit.generators import all_lists, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Deal = tuple[int, int, tuple[int, ...]]


class Position(NamedTuple):
    first: int
    second: int
    stack: tuple[int, ...]
    first_to_move: bool = True


def moves(now: Position) -> Iterator[Position]:
    for taken, card in enumerate(now.stack, 1):
        hands = (card, now.second) if now.first_to_move else (now.first, card)
        yield Position(*hands, now.stack[taken:], not now.first_to_move)


def score(now: Position) -> int:
    if not now.stack:
        return abs(now.first - now.second)
    choose = max if now.first_to_move else min
    return choose(map(score, moves(now)))


def answer(deal: Deal) -> str:
    return str(score(Position(*deal)))


def read(reader: Reader) -> Deal:
    n = reader.integer("N")
    return reader.integer("Z"), reader.integer("W"), reader.integers("a_i", n)


def write(deal: Deal) -> str:
    z, w, stack = deal
    return lines((len(stack), z, w), stack)


def tiny() -> Iterator[Deal]:
    values = range(1, 4)
    return product(values, values, all_lists(values, lengths=range(1, 5)))


def random_case(rng: Random) -> Deal:
    most = rng.choice([20, 10**9])
    return rng.randint(1, most), rng.randint(1, most), random_list(rng, rng.randint(1, 8), 1, most)

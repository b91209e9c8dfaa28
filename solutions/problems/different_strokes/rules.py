"""Different Strokes, as the statement gives it. A position is the unclaimed items, and whose turn it is."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.scores import play_out
from solutions.problems.kit.writing import lines

Items = tuple[tuple[int, int], ...]


class Position(NamedTuple):
    items: Items
    first_to_move: bool = True


def moves(position: Position) -> Iterator[tuple[int, Position]]:
    items, first = position
    for i, (a, b) in enumerate(items):
        yield (a if first else b), Position(items[:i] + items[i + 1 :], not first)


def answer(items: Items) -> str:
    return str(play_out(moves, Position(items)))


def read(reader: Reader) -> Items:
    return tuple((reader.integer("A_i"), reader.integer("B_i")) for _ in range(reader.integer("N")))


def write(items: Items) -> str:
    return lines(len(items), *items)


def tiny() -> Iterator[Items]:
    return all_lists([(a, b) for a in range(1, 4) for b in range(1, 4)], lengths=range(1, 4))


def random_items(rng: Random, count: int, most_a: int, most_b: int) -> Items:
    return tuple((rng.randint(1, most_a), rng.randint(1, most_b)) for _ in range(count))


def random_case(rng: Random) -> Items:
    most = rng.choice([9, 10**9])
    return random_items(rng, rng.randint(2, 6), most, most)

"""Deque, as the statement gives it. A position is the numbers that remain."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import all_lists, random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.scores import play_out
from solutions.problems.kit.writing import lines

Row = tuple[int, ...]


def moves(row: Row) -> Iterator[tuple[int, Row]]:
    """The points for the mover, and what is left."""
    if row:
        yield row[0], row[1:]
    if len(row) > 1:
        yield row[-1], row[:-1]


def answer(row: Row) -> str:
    return str(play_out(moves, row))


def read(reader: Reader) -> Row:
    return reader.integers("a_i", reader.integer("N"))


def write(row: Row) -> str:
    return lines(len(row), row)


def tiny() -> Iterator[Row]:
    return all_lists(range(1, 4), lengths=range(1, 7))


def random_case(rng: Random) -> Row:
    return random_list(rng, rng.randint(1, 10), 1, rng.choice([9, 10**9]))

"""Interval Game 2, as the statement gives it. A position is the set of the indices chosen so far."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Interval = tuple[int, int]
Intervals = tuple[Interval, ...]
Chosen = frozenset[int]


def disjoint(one: Interval, other: Interval) -> bool:
    return one[1] <= other[0] or other[1] <= one[0]


def moves(intervals: Intervals, chosen: Chosen) -> Iterator[Chosen]:
    for index, interval in enumerate(intervals):
        if all(disjoint(interval, intervals[earlier]) for earlier in chosen):
            yield chosen | {index}


def answer(intervals: Intervals) -> str:
    return "Alice" if Solver(partial(moves, intervals)).wins(frozenset()) else "Bob"


def read(reader: Reader) -> Intervals:
    return tuple((reader.integer("L_i"), reader.integer("R_i")) for _ in range(reader.integer("N")))


def write(intervals: Intervals) -> str:
    return lines(len(intervals), *intervals)


def tiny() -> Iterator[Intervals]:
    """Up to three intervals within [1, 6), repeats included, and every larger set within [1, 5)."""
    yield from all_multisets(list(combinations(range(1, 7), 2)), lengths=range(1, 4))
    for count in range(4, 11):
        yield from combinations(combinations(range(1, 6), 2), count)


def scattered(rng: Random, count: int, top: int, longest: int) -> Intervals:
    starts = [rng.randint(1, top - 1) for _ in range(count)]
    return tuple((start, min(top, start + rng.randint(1, longest))) for start in starts)


def random_case(rng: Random) -> Intervals:
    top = rng.choice((10, 14, 20, 100))
    return scattered(rng, rng.randint(5, 11), top, top // 3)

"""Lists and grids for tiny, random and largest inputs."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement, product
from random import Random
from typing import TypeVar

T = TypeVar("T")
Grid = tuple[str, ...]


def all_lists(values: Sequence[T], lengths: Iterable[int]) -> Iterator[tuple[T, ...]]:
    for length in lengths:
        yield from product(values, repeat=length)


def all_multisets(values: Sequence[T], lengths: Iterable[int]) -> Iterator[tuple[T, ...]]:
    """Like `all_lists`, but each collection comes in one order only."""
    for length in lengths:
        yield from combinations_with_replacement(values, length)


def random_list(rng: Random, length: int, low: int, high: int) -> tuple[int, ...]:
    return tuple(rng.randint(low, high) for _ in range(length))


def all_grids(height: int, width: int, alphabet: str) -> Iterator[Grid]:
    return product(["".join(row) for row in product(alphabet, repeat=width)], repeat=height)


def random_grid(rng: Random, height: int, width: int, alphabet: str) -> Grid:
    """Repeat a letter in `alphabet` to make it more common."""
    return tuple("".join(rng.choices(alphabet, k=width)) for _ in range(height))

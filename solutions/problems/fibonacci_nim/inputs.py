"""Fibonacci Nim's larger inputs. Many have a move that is on the edge of winning, or on the edge of the limit."""

from collections.abc import Iterator
from random import Random

from solutions.problems.fibonacci_nim.rules import Position
from solutions.problems.kit.spread import any_magnitude, ladder

CASES, MOST = 5000, 10**18


def fibonacci_numbers() -> Iterator[int]:
    term, following = 1, 2
    while term <= MOST:
        yield term
        term, following = following, term + following


def mid_size(rng: Random) -> Iterator[Position]:
    yield from [(MOST, MOST), (MOST, MOST - 1), (MOST, 1)]
    for term in list(fibonacci_numbers())[4:]:
        yield from [(term, term), (term, term - 1), (term - 1, term - 1), (term + 1, 1)]
        # The greatest move that leaves `term` stones and wins, and the least that loses.
        half = (term - 1) // 2
        if term + half < MOST:
            yield from [(term + half, half), (term + half, half - 1), (term + half + 1, term)]
    for stones in ladder(rng, 100, MOST, 100):
        yield stones, rng.choice([stones, any_magnitude(rng, 1, stones)])


def many_moves(rng: Random) -> Position:
    """Terms that are three or four apart, so that every tail wins."""
    terms, stones = list(fibonacci_numbers()), 0
    while terms:
        stones += terms[-1]
        del terms[-rng.choice([3, 3, 3, 4]) :]
    return stones, stones


LARGEST = {
    "longest_output": lambda rng: [many_moves(rng) for _ in range(CASES)],
    "uniform": lambda rng: [(rng.randint(MOST // 2, MOST), MOST // 2) for _ in range(CASES)],
    "any_limit": lambda rng: [(MOST - i, any_magnitude(rng, 1, MOST - i)) for i in range(CASES)],
}

"""Wythoff's game, Euclid's game and Fibonacci Nim: the moves of each, and its rule."""

from collections.abc import Iterator
from math import isqrt

Pair = tuple[int, int]


def wythoff_moves(piles: Pair) -> Iterator[Pair]:
    a, b = piles
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))
    yield from ((a - x, b - x) for x in range(1, min(a, b) + 1))


def wythoff_wins(piles: Pair) -> bool:
    a, b = sorted(piles)
    k = b - a
    return a != (k + isqrt(5 * k * k)) // 2


def euclid_moves(numbers: Pair) -> Iterator[Pair]:
    a, b = sorted(numbers)
    if a > 0:
        yield from ((a, left) for left in range(b - a, -1, -a))


def euclid_wins(numbers: Pair) -> bool:
    a, b = sorted(numbers)
    # For a ratio x = b / a above 1, x > φ is the same as x² > x + 1.
    return a > 0 and (a == b or b * b > a * b + a * a)


def fibonacci_moves(position: Pair) -> Iterator[Pair]:
    stones, limit = position
    for taken in range(1, min(stones, limit) + 1):
        yield stones - taken, 2 * taken


def zeckendorf(n: int) -> list[int]:
    """Fibonacci numbers that add up to n, no two of them consecutive, largest first."""
    fibonacci = [1, 2]
    while fibonacci[-1] < n:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    terms = []
    for term in reversed(fibonacci):
        if term <= n:
            terms.append(term)
            n -= term
    return terms


def fibonacci_wins(position: Pair) -> bool:
    stones, limit = position
    return stones > 0 and zeckendorf(stones)[-1] <= limit

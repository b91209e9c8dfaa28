"""Euclid's Game's larger inputs. Neighbouring Fibonacci numbers give the longest runs of forced moves."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from solutions.problems.euclids_game.rules import Pair
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

CASES, MOST = 10**4, 2**31 - 1


def fibonacci_pairs() -> list[Pair]:
    pairs = [(1, 1)]
    while sum(pairs[-1]) <= MOST:
        pairs.append((pairs[-1][1], sum(pairs[-1])))
    return pairs


def near_the_border(rng: Random, larger: int) -> Pair:
    """A pair whose ratio is next to the golden ratio, on either side and in either order."""
    smaller = (isqrt(5 * larger**2) - larger) // 2 + rng.randrange(2)
    return rng.choice([(smaller, larger), (larger, smaller)])


def mid_size(rng: Random) -> Iterator[Pair]:
    yield from [(1, MOST), (MOST, 1), (MOST, 2), (MOST, MOST), (MOST - 1, MOST), (MOST, MOST - 1)]
    for a, b in fibonacci_pairs():
        yield from [(a, b), (b, a)]
    for bit in single_bits(2, MOST):
        yield from [(bit, 2 * bit - 1), (bit + 1, bit), (bit - 1, 2 * bit - 2)]
    for larger in ladder(rng, 50, MOST, 100):
        yield from [near_the_border(rng, larger), (larger, any_magnitude(rng, 1, MOST))]


LARGEST = {
    "fibonacci": lambda rng: rng.choices(fibonacci_pairs()[-4:], k=CASES),
    "near_the_border": lambda rng: [near_the_border(rng, rng.randint(2**30, MOST)) for _ in range(CASES)],
    "uniform": lambda rng: [(rng.randint(1, MOST), rng.randint(1, MOST)) for _ in range(CASES)],
}

"""Wizards and Numbers' larger inputs, built by running Euclid's algorithm backwards.

A stage whose quotient is odd modulo a + 1 has the opposite result to the next stage. Under a run of
such stages, a slip at any depth reaches the answer.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.kit.spread import any_magnitude, ladder, single_bits
from solutions.problems.wizards_and_numbers.rules import Pair

CASES, MOST = 10**4, 10**18
EXTREMES = (0, 1, 2, 3, 10**9 - 1, 10**9, 10**9 + 1, 2**31 - 1, 2**32 - 1, 2**32, 2**53 + 1, MOST - 1, MOST)


def buried(rng: Random, pair: Pair, most: int, most_quotient: int) -> Pair:
    """A pair of up to `most` from which play comes to `pair`, through stages that each reverse the result."""
    a, b = pair
    while True:
        quotient = any_magnitude(rng, 1, most_quotient)
        if quotient % (b + 1) % 2 == 0:
            quotient = 1
        if quotient * b + a > most:
            return a, b
        a, b = b, quotient * b + a


def waiting_games(rng: Random, a: int) -> Iterator[Pair]:
    """Quotients at both ends of a period, with remainders that a rounded division gets wrong."""
    periods = MOST // a // (a + 1)
    for place, remainder in product((0, 1, 2, a - 1, a), (1, a - 1, rng.randrange(a))):
        quotient = rng.choice((any_magnitude(rng, 0, periods), rng.randint(0, periods))) * (a + 1) + place
        if a <= (b := quotient * a + remainder) <= MOST:
            yield a, b


def ordered_cases(rng: Random) -> Iterator[Pair]:
    for a in (*range(2, 12), *ladder(rng, 12, 10**9, 60), *single_bits(16, MOST)):
        for pair in waiting_games(rng, a):
            yield pair
            yield buried(rng, pair, MOST, 3)
    for most in ladder(rng, 1000, MOST, 900):
        divisor = any_magnitude(rng, 1, 300)
        yield buried(rng, (divisor, divisor * rng.randint(2, 3)), most, rng.choice((1, 3, 100, 10**6)))
    for a in (
        *ladder(rng, 2, MOST // 2, 300),
        *(bit + extra for bit in single_bits(4, MOST // 4) for extra in (-1, 2)),
    ):
        yield a, rng.randint(1, MOST // a - 1) * a + rng.choice((0, 1, a - 1, rng.randrange(a)))
    for a in (2, 3, 4, 6, 10, 1000):
        powers = [a**exponent for exponent in range(2, 60) if a**exponent + a < MOST]
        yield from ((a, power + extra) for power in powers for extra in (-1, 1, a + 1))


def either_order(rng: Random, pair: Pair) -> Pair:
    return rng.choice((pair, pair[::-1]))


def mid_size(rng: Random) -> Iterator[Pair]:
    yield from product(EXTREMES, EXTREMES)
    yield from (either_order(rng, pair) for pair in ordered_cases(rng))


def long_chain(rng: Random) -> Pair:
    """Nearly consecutive Fibonacci numbers, on which Euclid's algorithm takes longest."""
    a, b = 1, any_magnitude(rng, 1, 200)
    while a + b <= MOST:
        a, b = b, a + b
    return either_order(rng, rng.choice([(a, b), (b - a, a)]))


LARGEST = {
    "long_chains": lambda rng: [long_chain(rng) for _ in range(CASES)],
    "huge_quotients": lambda rng: [(rng.randint(2, 1000), rng.randint(MOST // 10, MOST)) for _ in range(CASES)],
    "long_periods": lambda rng: [(rng.randint(10**8, 10**9), rng.randint(MOST // 10, MOST)) for _ in range(CASES)],
}

"""Deleting Divisors' larger inputs. A random number is almost never a power of two, so all of those are here."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import ladder, single_bits

CASES, MOST = 10**4, 10**9
LARGE_PRIME = 999_999_937


def mid_size(rng: Random) -> Iterator[int]:
    yield from (MOST, MOST - 1, LARGE_PRIME, 3**18, 6**11, 31607**2)
    for power in single_bits(4, MOST):
        near = (power, power - 2, power - 1, power + 1, power + 2, 3 * power, power + 2**16)
        yield from (n for n in near if n <= MOST)
    yield from ladder(rng, 1100, MOST, 100)


LARGEST = {
    "uniform": lambda rng: random_list(rng, CASES, 1, MOST),
    "powers_of_two": lambda rng: rng.choices(single_bits(2**20, MOST), k=CASES),
    "large_prime": lambda rng: [LARGE_PRIME] * CASES,
}

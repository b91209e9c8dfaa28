"""Moore's Nim's larger inputs. Random piles have no good K, so these are built digit by digit."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import ladder, single_bits
from solutions.problems.moores_nim.rules import Piles

PILES, MOST = 5 * 10**4, 10**9


def balanced(rng: Random, count: int, group: int) -> Piles:
    """At most `count` piles. In each digit, the number of 1s is a multiple of `group`."""
    piles = [0] * count
    for bit in single_bits(1, 2**28):
        first = rng.randrange(count)
        for i in range(group * rng.randint(1, count // group)):
            piles[first - i] |= bit
    rng.shuffle(piles)
    return tuple(filter(None, piles))


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST,), (MOST,) * 2, (MOST, MOST - 1), (MOST,) * 360, (1,) * 257]
    for bit in single_bits(1, MOST):
        # One digit alone rules out some of the divisors of 12, or all of them.
        piles = balanced(rng, 40, 12)
        yield from [(*piles, *[bit] * rng.choice([2, 3, 4, 6])), (bit, *piles)]
    for count in ladder(rng, 3, 2000, 30):
        yield balanced(rng, count, rng.randint(2, max(2, count // 3)))


LARGEST = {
    "many_divisors": lambda rng: [balanced(rng, PILES, 5040)],
    "all_equal": lambda rng: [(MOST,) * PILES],
    "high_digits_last": lambda rng: [(*[255] * (PILES - 1), MOST)],
    "many_cases": lambda rng: [random_list(rng, 5, 1, MOST) * 10 for _ in range(1000)],
}

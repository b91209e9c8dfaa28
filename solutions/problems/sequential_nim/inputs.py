"""Sequential Nim's larger inputs. A random first pile always wins, so these start with runs of 1s."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits
from solutions.problems.sequential_nim.rules import Piles

CASES, PILES, MOST = 1000, 10**5, 10**9


def after_ones(rng: Random, ones: int, length: int) -> Piles:
    return (1,) * ones + random_list(rng, length - ones, 2, MOST)


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST,), (1, MOST), (MOST, 1), (MOST, MOST)]
    for bit in single_bits(1, MOST):
        yield from [(bit + 1, 2), (1, bit, 1)]
    for ones in ladder(rng, 1, 3000, 30):
        for run in (ones, ones + 1):
            yield (1,) * run
            yield (1,) * run + (any_magnitude(rng, 2, MOST),) + random_list(rng, rng.randint(0, 9), 1, 2)


LARGEST = {
    "one_case": lambda rng: [after_ones(rng, 1, PILES)],
    "all_ones": lambda rng: [(1,) * PILES],
    "late_choice": lambda rng: [after_ones(rng, PILES - 2, PILES)],
    "many_cases": lambda rng: [after_ones(rng, rng.randint(0, 100), PILES // CASES) for _ in range(CASES)],
}

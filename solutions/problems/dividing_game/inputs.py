"""Dividing Game's larger inputs, with each kind of number that a sieve or a trial division can miscount."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from solutions.problems.dividing_game.rules import Numbers
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.nim_positions import made_lost, with_one_more
from solutions.problems.kit.spread import ladder

COUNT = MOST = 10**5
AWKWARD = (
    *(99991, 2 * 49999, 46349, 65537),  # Prime factors whose squares pass 31 or 32 bits.
    *(313**2, 311 * 313, 311 * 317, 43**3, 17**4),  # Factors beside a root.
    *(2**16, 3 * 2**15, 3**10, MOST, MOST - 1, 98280),  # The most factors, the largest numbers, the most divisors.
)


@cache
def factor_counts() -> list[int]:
    counts = [0] * (MOST + 1)
    # The last divisor to reach a number is its largest, which has one prime factor less.
    for divisor in range(1, MOST // 2 + 1):
        counts[2 * divisor :: divisor] = [counts[divisor] + 1] * (MOST // divisor - 1)
    return counts


def lost(numbers: Sequence[int]) -> Numbers:
    return tuple(made_lost(numbers, factor_counts().__getitem__, lambda factors: 1 << factors))


def mid_size(rng: Random) -> Iterator[Numbers]:
    yield from [(2**16,), (2**16, 2**8), (2**16, 2**15), (2**15, 2**7), (2**16, 2**15, 2), (2, 2**9, 2**8)]
    yield from (lost([number]) for number in AWKWARD)
    counts = ladder(rng, 6, 3000, 24)
    rng.shuffle(counts)
    for step, (count, top) in enumerate(zip(counts, [*ladder(rng, 30, MOST, 21), MOST, MOST, MOST], strict=True)):
        yield (numbers := lost(random_list(rng, count, 2, top)))
        if step % 4:
            yield tuple(with_one_more(numbers, rng.randint(2, top), step))


def large_primes(rng: Random) -> list[int]:
    """The slowest numbers for trial division."""
    return rng.choices([n for n in range(MOST * 9 // 10, MOST) if factor_counts()[n] == 1], k=COUNT - 1)


LARGEST = {
    "random": lambda rng: lost(random_list(rng, COUNT - 2, 2, MOST)),
    "many_divisors": lambda rng: (98280, 83160) * (COUNT // 2),
    "large_primes": lambda rng: (*large_primes(rng), 313**2),
    "nearly_every_number": lambda rng: lost(range(3, MOST + 1)),
}

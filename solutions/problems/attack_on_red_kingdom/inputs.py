"""The larger inputs of Attack on Red Kingdom. Each of the 125 tables is asked at its start and far along its cycle."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.attack_on_red_kingdom.rules import Case
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

PILES, MOST = 3 * 10**5, 10**18
AMOUNTS = list(product(range(1, 6), range(1, 6), range(1, 6)))


def any_sizes(rng: Random, count: int) -> tuple[int, ...]:
    return tuple(any_magnitude(rng, 1, MOST) for _ in range(count))


def mid_size(rng: Random) -> Iterator[Case]:
    for amounts in AMOUNTS:
        yield from ((*amounts, (size,)) for size in (*range(13, 48), MOST - 1, MOST, *any_sizes(rng, 4)))
        yield from ((*amounts, any_sizes(rng, count)) for count in (2, 3, 5, 9))
        yield from ((*amounts, tuple(rng.sample(range(1, 40), count))) for count in (20, 35))
        # Beside a pile of each value, so that every option of the large pile can be the one that wins.
        large = rng.randint(MOST // 2, MOST)
        yield from ((*amounts, (large, small)) for small in rng.sample(range(1, 20), 4))
    for bit in single_bits(64, MOST):
        yield from ((*rng.choice(AMOUNTS), (bit + offset,)) for offset in (-1, 0, 1))
    for count in ladder(rng, 10, 3000, 30):
        yield *rng.choice(AMOUNTS), any_sizes(rng, count)


LARGEST = {
    "one_case": lambda rng: [(1, 3, 4, random_list(rng, PILES, 10**17, MOST))],
    "all_amounts": lambda rng: [(*amounts, random_list(rng, 300, 1, MOST)) for amounts in AMOUNTS * 8],
    "equal_amounts": lambda rng: [(1, 1, 1, (MOST,) * (PILES - 1) + (MOST - 1,))],
}

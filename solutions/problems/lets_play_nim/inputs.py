"""Let's Play Nim's larger inputs. Most have bags that form equal pairs, or would but for a few."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits, with_nim_sum
from solutions.problems.lets_play_nim.rules import Coins

BAGS, MOST = 10**5, 10**9


def pairs_and(rng: Random, pairs: int, *others: int, most: int = MOST) -> Coins:
    bags = [*2 * random_list(rng, pairs, 1, most), *others]
    rng.shuffle(bags)
    return tuple(bags)


def mid_size(rng: Random) -> Iterator[Coins]:
    yield from [(MOST,), (MOST, MOST), (MOST, MOST - 1), (MOST,) * 3, (MOST,) * 4, (1,) * 256, (1,) * 257]
    yield from ((5, 5 + bit) for bit in single_bits(1, MOST))
    for pairs in ladder(rng, 2, 1500, 20):
        most = any_magnitude(rng, 2, MOST)
        yield from (pairs_and(rng, pairs, most=most), pairs_and(rng, pairs, most, most=most))
        yield pairs_and(rng, pairs, *rng.choice([(1, 2), (MOST - 1, MOST), (7, 7, 7, 9)]), most=most)
        yield pairs_and(rng, pairs, *with_nim_sum(rng, 0, 4, 1, MOST))


LARGEST = {
    "pairs_or_nearly": lambda rng: [pairs_and(rng, BAGS // 2), pairs_and(rng, BAGS // 2 - 1, MOST - 1, MOST)],
    "xor_zero": lambda rng: [with_nim_sum(rng, 0, count, 1, MOST) for count in (BAGS, BAGS - 1)],
    "many_cases": lambda rng: [(MOST, MOST - rng.randint(0, 1)) for _ in range(BAGS)],
}

"""The larger inputs of Stones (ABC270). Large amounts that lie close together punish greed the most."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.stones_for_score.rules import Pile, random_pile

MOST, AMOUNTS = 10**4, 100


def mid_size(rng: Random) -> Iterator[Pile]:
    yield from [Pile(MOST, (1,)), Pile(MOST - 1, (1,)), Pile(MOST, (1, MOST)), Pile(MOST, (1, MOST - 1))]
    yield from [Pile(MOST, (1, 3, 4)), Pile(MOST, (1, 3000, 4000)), Pile(AMOUNTS, tuple(range(1, AMOUNTS + 1)))]
    for n in ladder(rng, 30, 5000, 30):
        count = any_magnitude(rng, 3, min(n // 3, 40))
        yield random_pile(rng, n, count, rng.randint(count, n // 2))


LARGEST = {
    "consecutive": lambda rng: Pile(MOST, tuple(range(1, AMOUNTS + 1))),
    "small_amounts": lambda rng: random_pile(rng, MOST, AMOUNTS, 500),
    "large_amounts": lambda rng: random_pile(rng, MOST, AMOUNTS, MOST),
}

"""ABS's larger inputs. Each of the two good first moves is the better one in about half of them."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.abs_game.rules import Deal
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import any_magnitude, ladder

LENGTH, MOST = 2000, 10**9


def uniform(rng: Random, length: int, most: int) -> Deal:
    return rng.randint(1, most), rng.randint(1, most), random_list(rng, length, 1, most)


def near_tie(rng: Random, length: int, edge: int) -> Deal:
    """Taking all is better by `edge`, and the cards above the last two promise far more than either."""
    last, distance = MOST // 2, rng.randint(2, 10**6)
    return MOST, last + distance + edge, (*rng.choices((1, MOST), k=length - 2), last - distance, last)


def mid_size(rng: Random) -> Iterator[Deal]:
    for w, last in product((1, MOST), repeat=2):
        yield from [(1, w, (last,)), (MOST, w, (1, last)), (1, w, (MOST, last))]
    for step, length in enumerate(ladder(rng, 9, LENGTH, 14)):
        yield from (uniform(rng, length, any_magnitude(rng, 2, MOST)), near_tie(rng, length, (-1) ** step))


LARGEST = {
    "uniform": lambda rng: uniform(rng, LENGTH, MOST),
    "take_all": lambda rng: near_tie(rng, LENGTH, 1),
    "leave_one": lambda rng: near_tie(rng, LENGTH - 1, -1),
}

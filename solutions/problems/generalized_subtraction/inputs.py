"""The larger inputs. Most have L = R and no central move, since only those need Grundy numbers."""

from collections.abc import Iterator
from random import Random

from solutions.problems.generalized_subtraction.rules import Case
from solutions.problems.kit.spread import ladder

MOST = 2000


def mid_size(rng: Random) -> Iterator[Case]:
    yield from [(MOST, MOST, MOST), (MOST, MOST - 1, MOST - 1), (MOST, MOST - 1, MOST), (MOST, 999, 999)]
    yield from [(MOST - 1, 1000, 1000), (MOST - 1, 666, 666), (100, 1, 1), (101, 1, 1), (300, 1, 300)]
    # The second player wins these.
    yield from [(21, 2, 2), (35, 2, 2), (73, 2, 2), (24, 3, 3), (34, 3, 3), (78, 3, 3)]
    for n in ladder(rng, 20, 400, 10):
        least = rng.randint(2, 7)
        yield n + (n - least + 1) % 2, least, least
        yield n, least, least + rng.choice((1, 2, n // 2))


LARGEST = {
    "single_cards": lambda rng: (MOST, 1, 1),
    "triples": lambda rng: (MOST, 3, 3),
    "any_count": lambda rng: (MOST, 1, MOST),
    "long_mirror": lambda rng: (MOST, 1, 2),
}

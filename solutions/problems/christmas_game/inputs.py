"""Christmas Game's larger inputs. Random counts make every root winning, so these use a few values that often cancel."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.christmas_game.rules import Presents
from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import ladder, single_bits
from solutions.problems.kit.trees import from_parents, path, shuffled

SIZE, TOP = 10**5, 10**9


def few_values(rng: Random, n: int, k: int, growth: str) -> Presents:
    one, other = rng.randrange(2**29), rng.randrange(2**29)
    tokens = tuple(rng.choice((0, one, other, one ^ other)) for _ in range(n))
    return Presents(k, shuffled(rng, from_parents(grown(rng, n, growth))), tokens)


def last_leaf(n: int, hub: int) -> Presents:
    """A star, whose only tokens are at the end of its last edge."""
    return Presents(1, from_parents([1, *[hub] * (n - 2)]), (*[0] * (n - 1), TOP))


def mid_size(rng: Random) -> Iterator[Presents]:
    for k, n, growth in zip(range(1, 21), ladder(rng, 60, 1500, 20), cycle(["deep", "path"])):
        yield few_values(rng, n, k, growth)
    for n, growth, k in zip(ladder(rng, 12, 2000, 14), cycle(GROWTHS), cycle([1, 2, 3])):
        yield few_values(rng, n, k, growth)
    for bit in single_bits(2**5, TOP)[::4]:
        yield Presents(1, path(4), (bit, 1, 0, bit + 1))
    yield from (Presents(20, path(21), (TOP,) * 21), last_leaf(1500, hub=1), last_leaf(1500, hub=2))


LARGEST = {
    "deep_tree": lambda rng: few_values(rng, SIZE, 20, "deep"),
    "star": lambda rng: last_leaf(SIZE, hub=1),
    "star_on_2": lambda rng: last_leaf(SIZE, hub=2),
}

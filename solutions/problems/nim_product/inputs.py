"""Nim Product's larger inputs. Uniform pairs almost never have a half that is 0, or two halves that are equal."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.kit.spread import any_magnitude, single_bits
from solutions.problems.nim_product.rules import Pair

CASES, MOST = 10**6, 2**64 - 1
EDGES = (0, 1, 2, MOST - 1, MOST, *(2**bit + extra for bit in (8, 16, 31, 32, 53, 63) for extra in (-1, 0, 1)))


def patterned(rng: Random, width: int) -> int:
    """A number whose pieces of this width are often 0, 1, all ones, or equal to each other."""
    pieces = (0, 0, 1, 2**width - 1, 2 ** (width - 1), *[rng.getrandbits(width)] * 2, rng.getrandbits(width))
    return sum(rng.choice(pieces) << shift for shift in range(0, 64, width))


def mid_size(rng: Random) -> Iterator[Pair]:
    yield from product(EDGES, EDGES)
    # The product is bilinear, so these determine all the others.
    yield from product(single_bits(1, MOST), single_bits(1, MOST))
    for _ in range(1000):
        yield any_magnitude(rng, 0, MOST), any_magnitude(rng, 0, MOST)
    for width in (8, 16, 32) * 600:
        yield patterned(rng, width), patterned(rng, width)


LARGEST = {
    "random_pairs": lambda rng: [(rng.getrandbits(64), rng.getrandbits(64)) for _ in range(CASES)],
    # Whatever the generator, one of these has the largest sum of logarithms, in each place of the formula.
    "every_16_bit_square": lambda rng: [(x << 48 | x, x << 48 | x) for x in range(2**16)],
}

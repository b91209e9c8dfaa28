"""The nim product: by its definition where that is possible, and bit by bit beyond."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import product
from operator import xor
from random import Random

from solutions.games import mex
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Pair = tuple[int, int]
SMALL = 32


@cache
def mul(a: int, b: int) -> int:
    return mex(mul(x, b) ^ mul(a, y) ^ mul(x, y) for x in range(a) for y in range(b))


def bit_by_bit(a: int, b: int) -> int:
    """The stand-in for large numbers. Unlike `mul`, it relies on the page's theorem."""
    ones_a, ones_b = ([i for i in range(n.bit_length()) if n >> i & 1] for n in (a, b))
    return reduce(xor, (powers_of_two(i, j) for i in ones_a for j in ones_b), 0)


@cache
def powers_of_two(i: int, j: int) -> int:
    """2^i times 2^j. Each bit of an exponent stands for one Fermat power, and a shared one is squared."""
    shared = i & j
    if not shared:
        return 1 << (i + j)
    bit = shared & -shared
    return bit_by_bit(powers_of_two(i - bit, j - bit), 3 << (bit - 1))


def answer(pair: Pair) -> str:
    return str(mul(*pair) if max(pair) < SMALL else bit_by_bit(*pair))


def read(reader: Reader) -> Pair:
    return reader.integer("A"), reader.integer("B")


def write(pair: Pair) -> str:
    return lines(pair)


def tiny() -> Iterator[Pair]:
    return product(range(SMALL), range(SMALL))


def random_case(rng: Random) -> Pair:
    a, b = (rng.getrandbits(rng.choice([8, 16, 17, 32, 33, 64, 64, 64])) for _ in range(2))
    return a, b

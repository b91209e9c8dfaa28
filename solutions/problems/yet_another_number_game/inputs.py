"""Yet Another Number Game's larger inputs: the losing pairs and triples, and positions just beside them."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from solutions.problems.kit.spread import single_bits, with_nim_sum
from solutions.problems.yet_another_number_game.rules import Piles

MOST = 299
# At a Fibonacci number, or twice one, gap * phi is nearly whole. The pair with the gap 114 is the last.
DELICATE_GAPS = (21, 34, 55, 68, 89, 110, 113, 114)


def losing_pair(gap: int) -> Piles:
    small = (gap + isqrt(5 * gap * gap)) // 2
    return small, small + gap


def two_piles(rng: Random) -> Iterator[Piles]:
    for gap in DELICATE_GAPS:
        small, large = losing_pair(gap)
        yield from [(small, large), (large, small), (small - 1, large - 1), (large + 1, small + 1)]
    for gap in range(18, 113, 5):
        small, large = losing_pair(gap)
        order = rng.choice((1, -1))
        yield (small, large)[::order]
        yield (small, large + rng.choice((1, -1)))[::order]
    # The partner of 186 is 301, just outside a table of the piles. 257 and 258 look like 1 and 2 in a byte.
    yield from [(MOST, MOST), (MOST, 0), (MOST, MOST - 1), (186, MOST), (MOST, 185), (257, 258), (256, 0)]


def three_piles(rng: Random) -> Iterator[Piles]:
    for bit in single_bits(1, MOST):
        yield with_nim_sum(rng, bit, 3, 1, MOST)
        yield from (with_nim_sum(rng, 0, 3, 1, most) for most in (MOST, rng.choice((31, 63, 127, 255))))
    # An empty pile makes it Nim, whatever the other two would be alone.
    small, large = losing_pair(114)
    for piles in [(0, small, large), (0, MOST, MOST), (43, 256, MOST), (1, 255, 256)]:
        yield from (piles[turn:] + piles[:turn] for turn in range(3))
    yield from [(0, 0, 256), (256, 256, 256), (85, 170, 255), (255, 256, MOST)]


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(128,), (255,), (256,), (MOST,)]
    yield from two_piles(rng)
    yield from three_piles(rng)


LARGEST = {
    "three_full": lambda rng: (MOST, MOST, MOST),
    "three_lost": lambda rng: (MOST, MOST - 1, 1),
    "two_lost": lambda rng: losing_pair(114),
    "widest_gap": lambda rng: (0, MOST),
    "three_large_lost": lambda rng: (MOST, 276, 63),
}

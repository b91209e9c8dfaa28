"""Alice&Brown's larger inputs. A position is lost when the piles differ by at most 1."""

from collections.abc import Iterator
from random import Random

from solutions.problems.alice_and_brown.rules import Piles
from solutions.problems.kit.spread import any_magnitude, ladder

MOST = 10**18
# A difference that vanishes in a narrow integer, or modulo a familiar number, looks like a lost position.
VANISHING = (*(2**bit for bit in (8, 16, 24, 30, 31, 32, 40, 48, 53, 59)), 10**9, 10**9 + 7, 998244353)
# Piles on either side of one of these differ in nearly every digit, or in whether they fit a type.
CARRIES = (2**16, 2**31, 2**32, 2**53, 2**59, 10**9, 10**17)


def in_both_orders(smaller: int, difference: int) -> list[Piles]:
    return [(smaller, smaller + difference), (smaller + difference, smaller)]


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [(MOST, MOST), (0, MOST), (MOST, 1), (MOST - 1, MOST), (MOST, MOST - 2), (MOST - 3, MOST)]
    for step, smaller in enumerate(ladder(rng, 101, MOST - 5, 24)):
        yield rng.choice(in_both_orders(smaller, (1, 0, 1)[step % 3]))
        yield rng.choice(in_both_orders(smaller, (2, 2, 3, 4)[step % 4]))
    for difference in VANISHING:
        yield from in_both_orders(any_magnitude(rng, 0, MOST - difference), difference)
    for carry in CARRIES:
        yield from in_both_orders(carry - 1, 1)
        yield rng.choice(in_both_orders(carry - 1, 2))
    # Doubles are 128 apart here. These neighbours round in opposite directions, whichever way a tie goes.
    yield from [*in_both_orders(MOST - 65, 1), *in_both_orders(MOST - 64, 1)]
    for difference in (2**31 - 1, 2**32 - 1, 2**32 + 1, 3 * 2**32, MOST // 2**32 * 2**32):
        yield from in_both_orders(0, difference)


LARGEST = {
    "one_apart": lambda rng: (MOST, MOST - 1),
    "two_apart": lambda rng: (MOST - 2, MOST),
    "one_empty": lambda rng: (MOST, 0),
}

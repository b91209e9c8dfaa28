"""Turning Turtles' larger inputs. In a random row the xor has a high bit, so many are steered to 0 or to one bit."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.nim_positions import cancelling
from solutions.problems.kit.spread import ladder, nim_sum, single_bits

COINS = 2 * 10**5


def row(rng: Random, length: int, target: int) -> str:
    """Random coins, where the xor of the heads' places is `target`."""
    heads = {i for i in range(1, length + 1) if rng.getrandbits(1)}
    heads ^= set(cancelling(nim_sum(heads) ^ target, length))
    return "".join("H" if i in heads else "T" for i in range(1, length + 1))


def mid_size(rng: Random) -> Iterator[str]:
    for length in ladder(rng, 12, 2000, 40):
        yield from (row(rng, length, target) for target in (0, rng.choice(single_bits(1, length))))
    for bit in single_bits(16, 2**14):
        yield from ["T" * (bit - 1) + "H", "H" * (bit - 1)]


LARGEST = {
    "highest_bit": lambda rng: [row(rng, COINS, 2**17)],
    "lost": lambda rng: [row(rng, COINS, 0)],
    "all_heads": lambda rng: ["H" * (COINS - 3)],
    "many_cases": lambda rng: [row(rng, 20, rng.randrange(8)) for _ in range(10**4)],
}

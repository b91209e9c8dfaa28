"""Zero XOR's larger inputs. Random numbers never allow a win in one move, so these plant one, or miss it by a bit."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.nim_positions import with_one_more
from solutions.problems.kit.spread import any_magnitude, ladder, nim_sum, single_bits
from solutions.problems.zero_xor.rules import Numbers

COUNT, MOST = 4 * 10**5, 10**9


def planted(rng: Random, count: int, top: int, miss: int, step: int) -> Numbers:
    """Different numbers, of which all but one have the xor `miss`. `step` chooses where that one stands."""
    while True:
        extra, *others = rng.sample(range(1, top + 1), count - 1)
        last = nim_sum(others) ^ miss
        if 1 <= last <= top and last not in others and extra not in (last, miss):
            return tuple(with_one_more([*others, last], extra, step))


def mid_size(rng: Random) -> Iterator[Numbers]:
    yield from [(MOST,), (MOST, MOST - 1), (1, 2**29, 2**29 + 1, MOST), tuple(single_bits(1, MOST))]
    for step, bit in enumerate(single_bits(1, MOST)):
        yield planted(rng, 2 * rng.randint(2, 9), MOST, bit, step)
    for step, half in enumerate(ladder(rng, 3, 2000, 18)):
        top = MOST if step % 2 else any_magnitude(rng, 8 * half, MOST)
        yield planted(rng, 2 * half, top, 0, step)
        yield planted(rng, 2 * half + step % 2, top, 1, step)


LARGEST = {
    "last_wins_at_once": lambda rng: planted(rng, COUNT, MOST, 0, 0),
    "near_miss": lambda rng: planted(rng, COUNT, MOST, 2**29, 0),
    "odd_count": lambda rng: tuple(range(2, COUNT + 1)),
}

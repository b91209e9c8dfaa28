"""Cutcake's larger inputs. Strips bring the total to -1, 0 or 1, so that one wrong value changes the answer."""

from collections.abc import Iterator
from random import Random

from solutions.problems.cutcake.rules import Cake, Cakes
from solutions.problems.kit.spread import any_magnitude, ladder, single_bits

CAKES, MOST = 5 * 10**4, 10**9


def worth(cake: Cake) -> int:
    h, w = cake
    block = 1 << (min(h, w).bit_length() - 1)
    return w // block - h // block


def with_total(cakes: list[Cake], total: int) -> Cakes:
    missing, strips = total - sum(map(worth, cakes)), list[Cake]()
    while missing:
        length = min(abs(missing) + 1, MOST)
        strips.append((1, length) if missing > 0 else (length, 1))
        missing -= worth(strips[-1])
    return *cakes, *strips


def random_cakes(rng: Random, count: int) -> list[Cake]:
    return [(any_magnitude(rng, 1, MOST), any_magnitude(rng, 1, MOST)) for _ in range(count)]


def mid_size(rng: Random) -> Iterator[Cakes]:
    yield from [((MOST, MOST),), ((1, MOST),) * 3, ((MOST, 1),) * 3, ((1, 2**29 + 1),) * 8]
    for bit in single_bits(4, MOST):
        for h, w in [(bit - 1, bit), (bit, min(2 * bit - 1, MOST)), (bit, MOST), (bit - 1, MOST)]:
            yield from [with_total([(h, w)], 0), with_total([(w, h)], 0)]
    for count in ladder(rng, 2, 1500, 16):
        yield from (with_total(random_cakes(rng, count), total) for total in (-1, 0, 1))


LARGEST = {
    "balanced": lambda rng: [with_total(random_cakes(rng, CAKES - 200), 0)],
    "long_strips": lambda rng: [((1, MOST),) * CAKES],
    "many_cases": lambda rng: [with_total(random_cakes(rng, 3), rng.randint(-1, 1)) for _ in range(10**4)],
}

"""01 Game's larger inputs: every split of the longest string into 0s and 1s, sorted and shuffled."""

from collections.abc import Iterator
from random import Random

CASES, LENGTH = 1000, 100


def shuffled(rng: Random, zeros: int, length: int) -> str:
    return "".join(rng.sample("0" * zeros + "1" * (length - zeros), length))


def mid_size(rng: Random) -> Iterator[str]:
    for count in range(LENGTH + 1):
        yield "0" * count + "1" * (LENGTH - count)
        yield shuffled(rng, count, LENGTH)
        if count:
            yield ("10" * LENGTH)[:count]
            yield shuffled(rng, rng.randint(0, count), count)


LARGEST = {
    "shuffled": lambda rng: [shuffled(rng, rng.randint(0, LENGTH), LENGTH) for _ in range(CASES)],
    "nested": lambda rng: [("1" * rng.randint(48, 51)).ljust(LENGTH, "0") for _ in range(CASES)],
    "alternating": lambda rng: [("01" * LENGTH)[: LENGTH - rng.randrange(2)] for _ in range(CASES)],
}

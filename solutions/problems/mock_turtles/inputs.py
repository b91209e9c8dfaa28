"""Mock Turtles' larger inputs. A position is lost when it has an even number of heads, whose places have the xor 0."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import ladder, single_bits, with_nim_sum
from solutions.problems.mock_turtles.rules import Places

CASES, HEADS, MOST = 1000, 100, 10**8 - 1


def with_repeats(rng: Random, places: Places) -> Places:
    listed = [*places, *(rng.choice(places) for _ in range(rng.randint(0, HEADS - len(places))))]
    rng.shuffle(listed)
    return tuple(listed)


def mid_size(rng: Random) -> Iterator[Places]:
    yield from [(MOST,), (MOST, MOST - 1), (MOST,) * HEADS, (MOST, MOST - 1, 1, 0)]
    for bit in single_bits(1, MOST):
        yield from [(bit,), (0, bit), with_nim_sum(rng, bit, 6, 0, MOST)]
    for count in ladder(rng, 3, HEADS, 60):
        places = with_nim_sum(rng, 0, count, 0, MOST)
        yield from [places, with_repeats(rng, places), with_repeats(rng, (*places[1:], 0))]


LARGEST = {
    "close": lambda rng: [with_nim_sum(rng, rng.randrange(2), HEADS, 0, MOST) for _ in range(CASES)],
    "repeats": lambda rng: [with_repeats(rng, with_nim_sum(rng, 0, rng.randint(4, 9), 0, MOST)) for _ in range(CASES)],
    "all_equal": lambda rng: [(MOST,) * HEADS] * CASES,
}

"""Georgia and Bob's larger inputs. They are built from the gaps inside the pairs, whose xor is 0 or one bit."""

from collections.abc import Iterator, Sequence
from random import Random

from solutions.problems.georgia_and_bob.rules import Cells
from solutions.problems.kit.spread import ladder, single_bits, with_nim_sum

CASES, TOKENS, MOST = 20, 1000, 10**4


def with_gaps(rng: Random, count: int, gaps: Sequence[int]) -> Cells:
    """`count` tokens in random order. The empty cells that `gaps` leaves over go between the pairs."""
    spare = MOST - count - sum(gaps)
    shifts = sorted(rng.randint(0, spare) for _ in gaps)
    # With an odd count, the first pair starts at the wall on cell 0.
    left = 1 - count % 2
    shifts[0] *= left
    cells: list[int] = []
    for gap, shift in zip(gaps, shifts, strict=True):
        cells += (left + shift, left + shift + gap + 1)
        left += gap + 2
    return tuple(rng.sample(cells[-count:], count))


def with_xor(rng: Random, count: int, xor: int) -> Cells:
    pairs = (count + 1) // 2
    return with_gaps(rng, count, with_nim_sum(rng, xor, pairs, 0, (MOST - count) // pairs))


def mid_size(rng: Random) -> Iterator[Cells]:
    yield from [(MOST,), (1, MOST), (MOST, MOST - 1), (5000, 5001, MOST), (4999, 5001, MOST)]
    yield from (tuple(range(1, TOKENS + 1)), tuple(range(MOST, MOST - TOKENS, -1)), tuple(range(2, TOKENS + 1)))
    for bit in single_bits(1, MOST):
        yield from (with_gaps(rng, 2, [bit]), with_gaps(rng, 5, [3, bit, 3]))
    for count in ladder(rng, 10, TOKENS, 40):
        yield from (with_xor(rng, count, 0), with_xor(rng, count, rng.choice((1, 2, 4, 8))))


LARGEST = {
    "uniform": lambda rng: [tuple(rng.sample(range(1, MOST + 1), TOKENS)) for _ in range(CASES)],
    "even_count": lambda rng: [with_xor(rng, TOKENS, rng.choice((0, 8))) for _ in range(CASES)],
    "odd_count": lambda rng: [with_xor(rng, TOKENS - 1, rng.choice((0, 1))) for _ in range(CASES)],
}

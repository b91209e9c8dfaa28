"""Palindrome Game's larger inputs. Alice wins a random string, so these are palindromes or nearly so."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.kit.spread import ladder

CASES, LENGTH = 1000, 1000


def from_pairs(rng: Random, length: int, zero_pairs: int, mixed_pairs: int, middle: str) -> str:
    """The other pairs are two 1s. An even length has no middle."""
    pairs = ["00"] * zero_pairs + rng.choices(("01", "10"), k=mixed_pairs)
    pairs += ["11"] * (length // 2 - len(pairs))
    rng.shuffle(pairs)
    digits = "".join(pairs)
    return digits[0::2] + middle * (length % 2) + digits[1::2][::-1]


def near_palindromes(rng: Random, length: int) -> list[str]:
    shapes = product((0, 1, rng.randint(2, length // 2 - 2)), (0, 1, 2), "01")
    return [s for shape in shapes if "0" in (s := from_pairs(rng, length, *shape))]


def mid_size(rng: Random) -> Iterator[str]:
    yield from ("0" * length for length in (255, 256, 257, LENGTH - 1, LENGTH))
    yield from ("0" + "1" * (LENGTH - 1), "1" * (LENGTH - 1) + "0", "01" * (LENGTH // 2))
    for length in ladder(rng, 14, LENGTH, 6):
        yield from near_palindromes(rng, length) + near_palindromes(rng, length - 1)


LARGEST = {
    "near_palindromes": lambda rng: rng.choices(near_palindromes(rng, LENGTH - 1), k=CASES),
    "even_length": lambda rng: rng.choices(near_palindromes(rng, LENGTH), k=CASES),
    "uniform": lambda rng: [f"{rng.getrandbits(LENGTH):0{LENGTH}b}" for _ in range(CASES)],
}

"""An Ordinary Game's larger inputs. The length's parity and the two ends decide, so each shape comes with all four."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from solutions.problems.an_ordinary_game.rules import random_word
from solutions.problems.kit.spread import ladder

LONGEST = 10**5


def repeated(pattern: str, length: int) -> str:
    return (pattern * length)[:length]


def inner_letters(rng: Random, shape: int, length: int, letters: str) -> str:
    a, b, c = list(letters[:3])
    return [
        random_word(rng, length, letters),
        repeated(a + b, length),
        random_word(rng, length, a + b + c),
        repeated(a + b, length // 2) + c + repeated(b + a, length - length // 2 - 1),
        repeated(a + b + c, length),
    ][shape % 5]


def with_ends(rng: Random, inner: str, equal: bool) -> str:
    first, other = rng.sample([letter for letter in ascii_lowercase if letter not in (inner[0], inner[-1])], 2)
    return first + inner + (first if equal else other)


def mid_size(rng: Random) -> Iterator[str]:
    for shape, length in enumerate((*ladder(rng, 12, 5000, 12), 253, 1022, 2**14)):
        inner = inner_letters(rng, shape, length + 1, "".join(rng.sample(ascii_lowercase, 26)))
        yield from (with_ends(rng, each, equal) for each in (inner, inner[:-1]) for equal in (True, False))
    # No move at all, and then a single one: at the start, at the end or in the middle.
    for length in (100, 1001):
        stuck = repeated("az", length)
        yield from [stuck, "m" + stuck, stuck + "m", stuck[:51] + "m" + stuck[51:]]


LARGEST = {
    "one_odd_letter": lambda rng: repeated("ab", LONGEST - 2) + "c",
    "random_letters": lambda rng: with_ends(rng, random_word(rng, LONGEST - 2, ascii_lowercase), equal=False),
    "equal_ends": lambda rng: with_ends(rng, random_word(rng, LONGEST - 2, ascii_lowercase), equal=True),
    "odd_letter_first": lambda rng: "c" + repeated("ab", LONGEST - 1),
    "odd_letter_in_the_middle": lambda rng: repeated("ab", LONGEST // 2) + "c" + repeated("ba", LONGEST // 2 - 2),
    "no_move": lambda rng: repeated("yz", LONGEST),
}

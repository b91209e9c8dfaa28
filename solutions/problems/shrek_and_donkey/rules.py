"""A stand-in for a brute force: each turn as a matrix game, solved with no assumption on which options are used."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Hands = tuple[int, int]


@cache
def chance(mine: int, theirs: int) -> float:
    guess = 1 / (theirs + 1)
    if mine == 0 or theirs == 0:
        return guess
    hit = (1 - guess) * (1 - chance(theirs - 1, mine))
    # Each option's worth if the opponent believes a miss, and if they doubt it.
    options = [(guess, guess), (hit, hit + guess), (1, 1 - chance(theirs, mine - 1))]
    best = max(map(min, options))
    for (a, b), (c, d) in product(options, repeat=2):
        if a > b and c < d:
            p = (d - c) / (a - b - c + d)
            best = max(best, p * a + (1 - p) * c)
    return best


def answer(hands: Hands) -> str:
    return f"{chance(*hands):.12f} {1 - chance(*hands):.12f}"


def read(reader: Reader) -> Hands:
    return reader.integer("m"), reader.integer("n")


def write(hands: Hands) -> str:
    return lines(hands)


def tiny() -> Iterator[Hands]:
    return ((m, n) for m, n in product(range(7), repeat=2))


def random_case(rng: Random) -> Hands:
    return rng.randint(0, 25), rng.randint(0, 25)

"""Unfair Sugoroku, as the statement gives it: played forwards, roll by roll, in exact fractions."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from random import Random

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Case = tuple[int, int, int, int, int]
MOD = 998244353


def first_wins(n: int, a: int, b: int, p: int, q: int) -> Fraction:
    # How many sequences of rolls lead to each pair of squares, out of `sequences` equally likely ones.
    playing, sequences, won = Counter({(a, b): 1}), 1, Fraction(0)
    while playing:
        following: Counter[tuple[int, int]] = Counter()
        sequences *= p * q
        wins = 0
        for ((x, y), ways), i, j in product(playing.items(), range(1, p + 1), range(1, q + 1)):
            if x + i >= n:
                wins += ways
            elif y + j < n:
                following[x + i, y + j] += ways
        playing, won = following, won + Fraction(wins, sequences)
    return won


def answer(case: Case) -> str:
    chance = first_wins(*case)
    return str(chance.numerator * pow(chance.denominator, -1, MOD) % MOD)


def read(reader: Reader) -> Case:
    n, a, b, p, q = map(reader.integer, "NABPQ")
    return n, a, b, p, q


def write(case: Case) -> str:
    return lines(case)


def tiny() -> Iterator[Case]:
    for n in range(2, 6):
        for a, b, p, q in product(range(1, n), range(1, n), (1, 2, 3), (1, 2, 3)):
            yield n, a, b, p, q


def random_case(rng: Random) -> Case:
    n = rng.randint(6, 10)
    return n, rng.randrange(1, n), rng.randrange(1, n), rng.randint(1, 6), rng.randint(1, 6)

"""Two Rows, as the statement gives it, in exact fractions. A case is its columns, each from top to bottom."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product
from random import Random

from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Columns = Sequence[tuple[int, int]]


def guarantee(columns: Columns, p: Fraction) -> Fraction:
    """The expected score against Bob's best column, if Alice takes the top row with probability p."""
    return min(p * a + (1 - p) * b for a, b in columns)


def turning_points(columns: Columns) -> list[Fraction]:
    """The ends, and each p at which two columns tie. Between these, `guarantee` is linear."""
    pairs = combinations(columns, 2)
    ties = {Fraction(d - b, a - b - c + d) for (a, b), (c, d) in pairs if a - b != c - d}
    return sorted({Fraction(0), Fraction(1), *(p for p in ties if 0 < p < 1)})


def best_mix(columns: Columns) -> Fraction:
    return max(turning_points(columns), key=lambda p: guarantee(columns, p))


def answer(columns: Columns) -> str:
    return f"{float(guarantee(columns, best_mix(columns))):.9f}"


def read(reader: Reader) -> Columns:
    n = reader.integer("N")
    return tuple(zip(reader.integers("a_i", n), reader.integers("b_i", n), strict=True))


def write(columns: Columns) -> str:
    return lines(len(columns), [a for a, _ in columns], [b for _, b in columns])


def tiny() -> Iterator[Columns]:
    return all_multisets([(a, b) for a, b in product(range(4), repeat=2) if a + b <= 4], lengths=range(1, 4))


def random_case(rng: Random) -> Columns:
    most = rng.choice((9, 100, 10**6))
    return tuple((rng.randint(0, most), rng.randint(0, most)) for _ in range(rng.randint(2, 6)))

"""The numbers that finite games can equal: fractions whose denominator is a power of two."""

from fractions import Fraction

Number = int | Fraction
"""Integers stay `int` inside the engine, because `Fraction` is about twenty times slower."""


def is_dyadic(x: Number) -> bool:
    return x.denominator.bit_count() == 1


def simplest(low: Number | None, high: Number | None, *, low_fits: bool, high_fits: bool) -> Number | None:
    """The simplest number from `low` to `high`, or None if there is none. A missing bound is no bound."""
    # On a grid twice as fine as both bounds, the answer is a grid point, and each bound can be made inclusive.
    unit = 2 * max(1 if low is None else low.denominator, 1 if high is None else high.denominator)
    first = None if low is None else low.numerator * (unit // low.denominator) + (not low_fits)
    last = None if high is None else high.numerator * (unit // high.denominator) - (not high_fits)
    if first is not None and last is not None and first > last:
        return None
    if first is not None and first > 0:
        return _simplest_positive(first, last, unit)
    if last is not None and last < 0:
        return -_simplest_positive(-last, None if first is None else -first, unit)
    return 0


def _simplest_positive(first: int, last: int | None, unit: int) -> Number:
    integer = -(-first // unit)
    if last is None or integer * unit <= last:
        return integer
    # The smallest denominator belongs to the grid point with the most trailing zero bits.
    zeros = ((first - 1) ^ last).bit_length() - 1
    return Fraction(last >> zeros << zeros, unit)


def number_options(x: Number) -> tuple[list[Number], list[Number]]:
    """Left's and Right's options in the canonical form of a number."""
    if x.denominator == 1:
        return [x - 1] if x > 0 else [], [x + 1] if x < 0 else []
    step = Fraction(1, x.denominator)
    return [x - step], [x + step]

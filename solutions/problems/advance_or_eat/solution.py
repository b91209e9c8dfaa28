from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import floor

BEYOND = Fraction(100)  # No column is worth this much.


def options(column: str, own: str) -> Iterator[str]:
    for row, piece in enumerate(column):
        if piece == own:
            if row > 0 and column[row - 1] == ".":
                yield column[: row - 1] + own + "." + column[row + 1 :]
        elif piece != ".":
            yield column[:row] + "." + column[row + 1 :]


def simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """The integer nearest to 0 in the gap, or else its fraction with the smallest denominator 2, 4, 8, ..."""
    if low < 0 < high:
        return Fraction(0)
    if high <= 0:
        return -simplest_between(-high, -low)
    scale = 1
    while floor(low * scale) + 1 >= high * scale:
        scale *= 2
    return Fraction(floor(low * scale) + 1, scale)


@cache
def value(column: str) -> Fraction:
    """How many spare moves the column gives White; negative if it favours Black."""
    low = max(map(value, options(column, "W")), default=-BEYOND)
    high = min(map(value, options(column, "B")), default=BEYOND)
    return simplest_between(low, high)


def solve(rows: list[str]) -> bool:
    """Does White, who moves first, win?"""
    return sum(value("".join(column)) for column in zip(*rows)) > 0


def main() -> None:
    rows = [input().strip() for _ in range(int(input()))]
    print("Takahashi" if solve(rows) else "Snuke")


if __name__ == "__main__":
    main()

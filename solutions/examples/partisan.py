"""Stacks of chips, written from the bottom up. A move takes one of your own chips, and every chip above it."""

from fractions import Fraction
from functools import cache, partial
from math import inf

from solutions.games import PartisanSolver


def moves(stack: str, player: str) -> list[str]:
    return [stack[:i] for i, chip in enumerate(stack) if chip == player]


def moves_in_sum(stacks: tuple[str, ...], player: str) -> list[tuple[str, ...]]:
    return [
        (*stacks[:i], after, *stacks[i + 1 :])  # The other stacks stay as they are.
        for i, stack in enumerate(stacks)
        for after in moves(stack, player)
    ]


SEARCH = PartisanSolver(partial(moves_in_sum, player="L"), partial(moves_in_sum, player="R"))


def simplest(low: "Fraction | float", high: "Fraction | float") -> Fraction:
    """The simplest number strictly between low and high."""
    if low >= high:
        raise ValueError("this position is not a number")
    if low < 0 < high:
        return Fraction(0)
    if high <= 0:
        return -simplest(-high, -low)
    # Try the first integer above low, then the first half, quarter, ...
    step = Fraction(1)
    while (candidate := (Fraction(low) // step + 1) * step) >= high:
        step /= 2
    return candidate


@cache
def value(stack: str) -> Fraction:
    low = max(map(value, moves(stack, "L")), default=-inf)
    high = min(map(value, moves(stack, "R")), default=inf)
    return simplest(low, high)

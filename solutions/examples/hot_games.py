"""The exact score of a sum of regions, by search, and the bounds that means and temperatures give at once."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from solutions.games import Game


@cache
def score(regions: tuple[Game, ...], left_to_move: bool) -> Fraction:
    """Left maximises and Right minimises, until every region is a number."""
    results = [
        score((*regions[:i], option, *regions[i + 1 :]), not left_to_move)
        for i, region in enumerate(regions)
        if not region.is_number
        for option in (region.left if left_to_move else region.right)
    ]
    if not results:
        return sum((region.mean for region in regions), Fraction(0))
    return max(results) if left_to_move else min(results)


def bounds(regions: Sequence[Game], left_to_move: bool) -> tuple[Fraction, Fraction]:
    """The score lies between these two."""
    mean = sum((region.mean for region in regions), Fraction(0))
    top = max([Fraction(0), *(region.temperature for region in regions)])
    return (mean, mean + top) if left_to_move else (mean - top, mean)

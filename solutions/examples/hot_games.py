"""The exact score of a sum of regions, by search, and the bounds that means and temperatures give at once."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from solutions.games import Game


@cache
def score(regions: tuple[Game, ...], left_to_move: bool) -> Fraction:
    """Left maximises and Right minimises, until every region is a number."""
    settled = sum((g.mean for g in regions if g.is_number), Fraction(0))
    rest = tuple(g for g in regions if not g.is_number)
    results = [
        score((*rest[:i], option, *rest[i + 1 :]), not left_to_move)
        for i, g in enumerate(rest)
        for option in (g.left if left_to_move else g.right)
    ]
    best = max if left_to_move else min
    return settled + best(results, default=0)


def bounds(regions: Sequence[Game], left_to_move: bool) -> tuple[Fraction, Fraction]:
    """The score lies between these two."""
    mean = sum((region.mean for region in regions), Fraction(0))
    top = max([Fraction(0), *(region.temperature for region in regions)])
    return (mean, mean + top) if left_to_move else (mean - top, mean)


def estimate(regions: Sequence[Game], tax: Fraction, last: "int | None" = None) -> Fraction:
    """The sum of the taxed scores, with Right starting everywhere but in `last`, where he has just moved."""
    return sum((g.thermograph.at(tax)[0 if i == last else 1] for i, g in enumerate(regions)), Fraction(0))


def lefts_move(regions: Sequence[Game], tax: Fraction, last: "int | None" = None) -> tuple[int, Game, Fraction]:
    """The strategy of the proof: the region to move in, the option to move to, and the new tax."""
    unsettled = [i for i, g in enumerate(regions) if not g.is_number]
    tax = min(tax, max(regions[i].temperature for i in unsettled))
    active = [i for i in unsettled if regions[i].temperature >= tax]
    chosen = last if last is not None and last in active else active[0]
    return chosen, max(regions[chosen].left, key=lambda option: option.thermograph.at(tax)[1]), tax

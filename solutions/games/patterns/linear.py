"""Reads the coefficients of a weighted sum off the table, since trying them all would take too long."""

from collections.abc import Iterator, Sequence
from functools import reduce
from math import gcd
from typing import Any

from solutions.games.patterns import numbers
from solutions.games.patterns.terms import Term, apply

LARGEST_WEIGHT = 30


def _relation(rows: Sequence[Sequence[int]]) -> list[int] | None:
    """The weights under which all the rows have the same sum, if there is only one such set, in lowest terms."""
    width = len(rows[0])
    basis = [[int(i == j) for j in range(width)] for i in range(width)]
    for row in rows:
        errors = [sum(w * (a - b) for w, a, b in zip(weights, row, rows[0], strict=True)) for weights in basis]
        if any(errors):
            place = next(i for i, error in enumerate(errors) if error)
            pivot, scale = basis.pop(place), errors.pop(place)
            basis = [
                [scale * w - e * p for w, p in zip(b, pivot, strict=True)] for b, e in zip(basis, errors, strict=True)
            ]
    return [weight // gcd(*basis[0]) for weight in basis[0]] if len(basis) == 1 else None


def _weighted(weights: Sequence[int], terms: Sequence[Term]) -> Iterator[Term]:
    parts = sorted(((w, term) for w, term in zip(weights, terms, strict=True) if w), key=lambda part: part[0] < 0)
    if len(parts) > 1 and parts[0][0] > 0 and 1 < max(map(abs, weights)) <= LARGEST_WEIGHT:
        scaled = [(w, apply(numbers.times(abs(w)), term) if abs(w) > 1 else term) for w, term in parts]
        total = reduce(
            lambda a, b: apply(numbers.PLUS if b[0] > 0 else numbers.MINUS, a, b[1]), scaled[1:], scaled[0][1]
        )
        total.cost, total.amount = 1 + sum(term.cost + 1 for _, term in parts), True
        yield total


def weighted_sums(terms: Sequence[Term], values: Sequence[Any]) -> Iterator[Term]:
    """A sum of multiples of the terms that is constant wherever the table has one value, or that follows the values."""
    rows = list(zip(*(term.column for term in terms), strict=True))
    if len(distinct := dict.fromkeys(values)) == 2:
        for wanted in distinct:
            alike = [row for row, value in zip(rows, values, strict=True) if value == wanted]
            if len(alike) > 2 * len(terms) and (weights := _relation(alike)):
                flip = -1 if next(filter(None, weights)) < 0 else 1
                yield from _weighted([flip * weight for weight in weights], terms)
    elif type(values[0]) is int:
        weights = _relation([(*row, value) for row, value in zip(rows, values, strict=True)])
        if weights and weights[-1]:
            yield from _weighted([-weight if weights[-1] > 0 else weight for weight in weights[:-1]], terms)

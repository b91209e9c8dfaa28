"""Fits values with one term, or with a few pieces that each hold under a condition."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from heapq import nlargest
from itertools import combinations, islice
from operator import add, eq, ge, le, sub, xor
from typing import Any

from solutions.games.patterns import numbers
from solutions.games.patterns.claims import AT_MOST, EQUAL, OPPOSITE, negate
from solutions.games.patterns.conditions import Conditions, mask_of, partition
from solutions.games.patterns.formula import CASE_COST, Case, Constant, Piece, Step
from solutions.games.patterns.logic import PLAIN_CLAIMS, Logic
from solutions.games.patterns.terms import UNDEFINED, Form, Term, apply

OUTERMOST = (numbers.QUOTIENT, numbers.REMAINDER, numbers.SMALLER, numbers.LARGER, numbers.PRODUCT)
MAX_DIVISOR = 20
Fit = tuple[int, Piece]
"""A piece, after the mask of the positions where it gives the right value."""


def whole_terms(terms: list[Term], values: tuple[int, ...]) -> list[Term]:
    """Terms that give every value. Knowing the goal, it can go one operation further than `grow` did."""
    by_column = {term.column: term for term in terms}
    found = [by_column[values]] if values in by_column else []
    for term in terms[:500]:
        for form, undo in ((numbers.PLUS, sub), (numbers.MINUS, add), (numbers.XOR, xor)):
            if other := by_column.get(tuple(map(undo, values, term.column))):
                found.append(apply(form, other, term, extra=bool(other.sources & term.sources)))
    telling = sorted(range(len(values)), key=lambda row: -abs(values[row]))[:: len(values) // 8 + 1]

    def attempt(form: Form, candidates: Sequence[Term], *rest: Term) -> None:
        function = form.function(1 + len(rest))
        with suppress(*UNDEFINED):
            for row in telling:
                others = [other.column[row] for other in rest]
                candidates = [term for term in candidates if function(term.column[row], *others) == values[row]]
            found.extend(whole for term in candidates if (whole := apply(form, term, *rest)).column == values)

    for form in (*numbers.ON_ANY_NUMBER, *map(numbers.shifted, (-2, 2))):
        attempt(form, terms)
    amounts = [term for term in terms if term.amount and min(term.column) >= 0]
    for form in numbers.BINARY_DIGITS:
        attempt(form, amounts)
    for other in terms[:8]:
        for form in OUTERMOST:
            attempt(form, [term for term in terms if term.amount], other)
    for form, within in ((numbers.LARGER, le), (numbers.SMALLER, ge)):
        bounds = [term for term in terms if all(map(within, term.column, values))]
        touching = [(mask_of(map(eq, term.column, values)), term) for term in bounds[:600]]
        touching = nlargest(40, touching, key=lambda fit: fit[0].bit_count())
        pairs = (
            (a, b) for (one, a), (other, b) in combinations(touching, 2) if (one | other).bit_count() == len(values)
        )
        found += (apply(form, a, b) for a, b in pairs)
    return sorted(found, key=lambda term: term.cost)


def term_fits(terms: list[Term], values: tuple[int, ...]) -> Iterator[Fit]:
    for shift in (0, 1, -1):
        wanted = [value - shift for value in values]
        for term in terms[: 400 if shift else 1500]:
            mask = mask_of(map(eq, term.column, wanted))
            if mask.bit_count() > len(values) // 10:
                form = numbers.shifted(shift)
                yield mask, Term(form, (term,), term.cost + form.cost) if shift else term


def constant_fits(values: Sequence[object]) -> Iterator[Fit]:
    for value, mask in partition(values).items():
        yield mask, Constant(value, int(type(value) is int) + 2 * (type(value) is int and abs(value) > 4))


def three_ways(conditions: Conditions, classes: Mapping[Any, int]) -> Iterator[tuple[Case, ...]]:
    """One comparison that tells three values apart, as it tells a win, a draw and a loss. It is paid for once."""
    value_of = {mask: value for value, mask in classes.items()}
    for equal, claim in zip(conditions.masks, conditions.claims, strict=True):
        if claim.form is EQUAL and equal in value_of and claim.arguments[0].column:
            more = apply(OPPOSITE[AT_MOST], *claim.arguments)
            above = mask_of(more.column)
            if above in value_of:
                more.cost, below = 0, conditions.everywhere ^ above ^ equal
                yield tuple(
                    zip((more, claim, None), (Constant(value_of[m]) for m in (above, equal, below)), strict=True)
                )


def _smaller(variables: list[Term]) -> Iterator[tuple[Term, ...]]:
    """Ways to shrink a position by a share of itself. A step of fixed size would be a period."""
    half, less = numbers.divided(2), numbers.shifted(-1)
    shrinks: list[Callable[[Term], Term]] = [
        lambda n: apply(half, n),
        lambda n: apply(half, apply(less, n), extra=-1),
        lambda n: apply(numbers.divided_up(2), n),
        lambda n: apply(numbers.divided(3), n),
        lambda n: apply(numbers.divided(4), n),
        lambda n: apply(numbers.MINUS, n, apply(numbers.HIGHEST_BIT, n), extra=-2),
    ]
    if len(variables) == 1:
        yield from (
            (apply(form(d), variables[0]),)
            for d in range(3, MAX_DIVISOR + 1)
            for form in (numbers.divided, numbers.divided_up)
        )
    else:
        yield from (tuple(map(shrink, variables)) for shrink in shrinks)
    for i, n in enumerate(variables):
        options = [shrink(n) for shrink in shrinks]
        for k in variables:
            if k is not n:
                share, remainder = apply(SAFE_QUOTIENT, n, k), apply(SAFE_REMAINDER, n, k)
                rest = apply(numbers.MINUS, n, share, extra=-2)
                options += [share, remainder, rest, apply(less, rest, extra=-1)]
        yield from ((*variables[:i], option, *variables[i + 1 :]) for option in options)


# A base case may deal with a zero divisor before the step is reached.
SAFE_QUOTIENT = replace(numbers.QUOTIENT, builtin=lambda n, k: n // k if k else n)
SAFE_REMAINDER = replace(numbers.REMAINDER, builtin=lambda n, k: n % k if k else n)


def step_fits(variables: list[Term], sample: list[Any], known: Mapping[Any, Any]) -> Iterator[Fit]:
    """Where the value is that of a smaller position, or one more."""
    for parts in _smaller(variables):
        rows = zip(*(part.column for part in parts), strict=True) if isinstance(sample[0], tuple) else parts[0].column
        pairs = [(known[p], known.get(q) if q != p else None) for p, q in zip(sample, rows, strict=True)]
        cost = 1 + max(part.cost for part in parts)
        yield mask_of(here == there for here, there in pairs), Step(parts, 0, cost)
        if not isinstance(pairs[0][0], str):
            mask = mask_of(
                there is not None and here == (not there if type(there) is bool else there + 1) for here, there in pairs
            )
            yield mask, Step(parts, 1, cost + 1)


class CaseSearch:
    """Looks for a list of cases: a piece under a condition, then the same again for the positions left."""

    def __init__(self, fits: list[Fit], logic: Logic, cost: Callable[[], int]) -> None:
        plainest: dict[int, Piece] = {}
        for mask, piece in sorted(fits, key=lambda fit: fit[1].cost):
            plainest.setdefault(mask, piece)
        self._fits, self._logic, self._cost = list(plainest.items()), logic, cost

    def _promising(self, rows: int, count: int) -> list[Fit]:
        self._logic.looks -= 8 * len(self._fits)
        ranked = nlargest(count, self._fits, key=lambda fit: (fit[0] & rows).bit_count() / (fit[1].cost + 6))
        widest = sorted(self._fits, key=lambda fit: -(fit[0] & rows).bit_count())
        steps = [fit for fit in widest if isinstance(fit[1], Step)]
        constants = [fit for fit in widest if isinstance(fit[1], Constant)]
        chosen = [*ranked, *widest[:count], *steps[:count], *constants[:3]]
        return [fit for fit in dict(chosen).items() if fit[0] & rows]

    def cases(self, rows: int, count: int, spent: int = 0) -> Iterator[tuple[Case, ...]]:
        """Lists of exactly `count` cases, from 2 up, that give the right value on `rows`."""
        for mask, piece in self._promising(rows, 3 if spent else 6) if self._logic.looks > 0 else ():
            right, wrong = rows & mask, rows & ~mask
            left = self._cost() - spent - piece.cost - CASE_COST
            if not wrong or self._logic.looks <= 0:
                continue
            if count == 2:
                self._logic.looks -= len(self._fits)
                others = (fit for fit in self._fits if fit[0] & wrong == wrong and fit[0] & rows != rows)
                for other_mask, other in islice(others, 2):
                    if condition := self._logic.double(rows & ~other_mask, wrong, left - other.cost, PLAIN_CLAIMS):
                        # A base case reads best before the step.
                        yield (
                            ((negate(condition), other), (None, piece))
                            if isinstance(piece, Step)
                            else ((condition, piece), (None, other))
                        )
                continue
            for condition, settled in self._settling(right, wrong, left - 4, isinstance(piece, Constant) and not spent):
                for rest in self.cases(rows & ~settled, count - 1, spent + piece.cost + condition.cost + CASE_COST):
                    yield (condition, piece), *rest

    def _settling(self, right: int, wrong: int, cost: int, thorough: bool) -> Iterator[tuple[Term, int]]:
        """Conditions under which a piece is right, with the positions that each settles."""
        covers = self._logic.best_covers(self._logic.covers(right, wrong, cost, PLAIN_CLAIMS // 3)[0], 2)
        yield from ((self._logic.claim(*cover[1:]), cover.rows) for cover in covers)
        if thorough and (condition := self._logic.double(right, wrong, cost, PLAIN_CLAIMS)):
            yield condition, right

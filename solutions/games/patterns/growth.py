"""Builds terms from the features, the plainest first, and keeps one term for each column of values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from solutions.games.patterns import numbers
from solutions.games.patterns.terms import UNDEFINED, Form, Term

Recipe = tuple[Form, tuple[Term, ...]]
MAX_COST = 12
ON_ANY_PAIR = (numbers.PLUS, numbers.MINUS, numbers.SMALLER, numbers.LARGER, numbers.DISTANCE)
ON_TWO_AMOUNTS = (numbers.XOR, numbers.PRODUCT, numbers.GCD, numbers.BIT_AND, numbers.BIT_OR)
DIVISIONS = (numbers.REMAINDER, numbers.QUOTIENT)
ORDERED = (numbers.MINUS, *DIVISIONS)
RESIDUES = frozenset(map(numbers.modulo, range(2, 13)))
# What these give is no longer a size in the game, so its own digits and factors would be a coincidence.
COUNTING = frozenset((*RESIDUES, *numbers.BINARY_DIGITS[:4], *numbers.FACTORS, *numbers.SEQUENCES, numbers.HIGHEST_BIT))


def grow(features: Iterable[Term], tries: int) -> list[Term]:
    """The features and what `tries` attempts build from them, in order of cost."""
    waiting: dict[int, list[Term]] = defaultdict(list)
    for i, feature in enumerate(features):
        feature.sources = feature.sources or 1 << i
        waiting[feature.cost].append(feature)
    by_cost: dict[int, list[Term]] = defaultdict(list)
    seen: set[Sequence[int]] = set()

    def keep(term: Term) -> None:
        column = term.column
        if column not in seen and column.count(column[0]) < len(column):
            seen.add(column)
            by_cost[term.cost].append(term)

    for cost in range(1, MAX_COST + 1):
        for feature in waiting[cost]:
            keep(feature)
        for form, arguments in _recipes(by_cost, cost):
            if (tries := tries - 1) < 0:
                break
            if term := _build(form, arguments, cost):
                keep(term)
    return [term for cost in sorted(by_cost) for term in by_cost[cost]]


def _build(form: Form, arguments: tuple[Term, ...], cost: int) -> Term | None:
    first, last = arguments[0], arguments[-1]
    try:
        if len(arguments) == 2:
            if form in DIVISIONS and min(last.column) <= 0:
                return None
            column = tuple(map(form.function(2), first.column, last.column))
        else:
            distinct = set(first.column)
            if form not in numbers.ON_ANY_NUMBER and min(distinct) < 0:
                return None
            if form in numbers.FACTORS and max(distinct) > numbers.LARGEST_FACTORED:
                return None
            column = tuple(map(dict(zip(distinct, map(form.function(1), distinct), strict=True)).get, first.column))
    except UNDEFINED:
        return None
    amount = first.amount and last.amount and form not in COUNTING
    return Term(form, arguments, cost, column, first.sources | last.sources, amount)


def _recipes(by_cost: dict[int, list[Term]], cost: int) -> Iterator[Recipe]:
    for form in numbers.ON_AMOUNTS:
        for term in by_cost[cost - form.cost]:
            if term.amount:
                yield form, (term,)
    for form in numbers.ON_ANY_NUMBER:
        for term in by_cost[cost - form.cost]:
            if form is numbers.ABSOLUTE and (term.form is numbers.MINUS or min(term.column) >= 0):
                continue
            if term.form not in RESIDUES or (term.form is not numbers.modulo(2) and form is not numbers.times(2)):
                yield form, (term,)
    for form in (*ON_ANY_PAIR, *DIVISIONS, *ON_TWO_AMOUNTS):
        for first, second in _pairs(by_cost, cost - form.cost, form in ORDERED):
            if not first.sources & second.sources and _makes_sense(form, first, second):
                yield form, (first, second)
    # Two things drawn from the same number, as in n + popcount(n), are rarely the rule: they cost more.
    for form in (numbers.PLUS, numbers.MINUS, numbers.XOR):
        for first, second in _pairs(by_cost, cost - form.cost - 1, form in ORDERED):
            if first.sources & second.sources:
                yield form, (first, second)


def _makes_sense(form: Form, first: Term, second: Term) -> bool:
    """Counts are added and compared, and divided only by a parameter; sizes may meet in any way."""
    if form in ON_ANY_PAIR or (first.amount and second.amount):
        return True
    base = second.arguments[0] if second.form is numbers.shifted(1) else second
    return form in DIVISIONS and first.cost <= 3 and first.form not in COUNTING and not base.arguments


def _pairs(by_cost: dict[int, list[Term]], total: int, ordered: bool) -> Iterator[tuple[Term, Term]]:
    for cost in range(1, total // 2 + 1):
        cheap, dear = by_cost[cost], by_cost[total - cost]
        for first, second in combinations(cheap, 2) if cheap is dear else product(dear, cheap):
            yield first, second
            if ordered:
                yield second, first

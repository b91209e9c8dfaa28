"""Treats a list as a sum of games: reads each item's Grundy number off the table, then looks for its formula."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import xor
from typing import Any

from solutions.games.patterns import lists, numbers
from solutions.games.patterns.candidate import BITS_PER_COST
from solutions.games.patterns.evidence import bits_in
from solutions.games.patterns.growth import grow
from solutions.games.patterns.pieces import whole_terms
from solutions.games.patterns.terms import Binding, Form, Term, apply, named
from solutions.games.periods import repeats
from solutions.games.table import consecutive

FEWEST_ITEMS = 7  # Fewer values than this fit too many formulas.
MOST_ITEMS = 300


def item_values(values: Mapping[Sequence[int], Any]) -> dict[int, int] | None:
    """A number for each item, such that the xor over a list is 0 exactly where the list loses; if there is one.

    An item that no losing list ties to smaller items gets the next power of two, as a mex would give it.
    """
    ties: dict[int, list[int]] = {}
    for row, value in values.items():
        unpaired = sorted(item for item, count in Counter(row).items() if count % 2)
        if unpaired and not value:
            ties.setdefault(unpaired[-1], unpaired[:-1])
    items = sorted({item for row in values for item in row})
    if not FEWEST_ITEMS <= len(items) <= MOST_ITEMS:
        return None
    found: dict[int, int] = {}
    fresh = 1
    for item in items:
        if item in ties:
            found[item] = reduce(xor, map(found.__getitem__, ties[item]), 0)
        else:
            found[item], fresh = fresh, 2 * fresh
    fits = all(bool(reduce(xor, map(found.__getitem__, row), 0)) == bool(value) for row, value in values.items())
    return found if fits else None


def item_functions(name: str, values: dict[int, int]) -> Iterator[Term]:
    """Formulas in `item` for these values. There must be enough values to pay for a formula's cost."""
    items, wanted = list(values), tuple(values.values())
    item = named("item", f"{name}[i]", 1, items)
    item.amount = True
    most = bits_in(wanted) / BITS_PER_COST / 2
    yield from (term for term in whole_terms(grow([item], 800), wanted)[:1] if term.cost <= most)
    if consecutive(items):
        if periodic := _periodic(item, wanted):
            yield periodic
        elif offset := _periodic(item, [value - number for number, value in values.items()]):
            yield Term(numbers.PLUS, (item, offset), offset.cost)


def _periodic(item: Term, values: Sequence[int]) -> Term | None:
    length = next((p for start, p in repeats(values) if start == 0 and len(values) >= 2 * p + 2), None)
    if length is None:
        return None
    lookup = f"{[values[(residue - item.column[0]) % length] for residue in range(length)]}[{{0}}]"
    return Term(Form(lookup, lookup, lookup, 0, Binding.NAME), (Term(numbers.modulo(length), (item,), 0),), 5)


def xor_of(function: Term, items: Term) -> Term:
    mapped = apply(lists.mapping(function), items)
    return apply(lists.XOR, mapped, extra=min(function.cost, 5))

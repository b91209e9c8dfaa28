"""Turns terms into simple claims. A claim is kept as a mask: an integer with a bit for each position of the sample."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, compress, islice
from operator import eq, le
from typing import Any

from solutions.games.patterns import claims, lists, numbers
from solutions.games.patterns.growth import RESIDUES
from solutions.games.patterns.terms import Form, Term

DIGITS = bytes.maketrans(b"\0\1", b"01")
LARGEST_CONSTANT = {1: 20, 2: 6, 3: 6, 4: 4}  # that a term of each cost is compared with


def mask_of(truths: Iterable[object]) -> int:
    """The mask whose bit i is truth i. Each truth must be a bool."""
    return int(bytes(truths)[::-1].translate(DIGITS), 2)  # type: ignore[arg-type]


@cache
def _bits(count: int) -> list[int]:
    return [1 << i for i in range(count)]


def partition(column: Sequence[Any]) -> dict[Any, int]:
    """For each value, the mask of the positions that have it."""
    masks = dict.fromkeys(column, 0)
    for value, bit in zip(column, _bits(len(column)), strict=True):
        masks[value] |= bit
    return masks


class Conditions:
    """The plainest claim for each way of splitting the sample. A claim stands for its opposite too."""

    def __init__(self, terms: list[Term], given: list[Term], values: Sequence[object], comparisons: int) -> None:
        self.everywhere = (1 << len(values)) - 1
        self._found: dict[int, tuple[int, Term]] = {}
        classes = sorted(partition(values).values(), key=int.bit_count)
        self._classes = classes if len(classes) <= 4 else []
        for term in given:
            self._add(mask_of(term.column), term.form, term.arguments, term.cost)
        for term in terms:
            self._test(term)
        for first, second in islice(_plainest_pairs(terms), comparisons):
            self._compare(first, second)
        for variable in [term for term in terms[:3] if not term.arguments]:
            for term in islice((t for t in terms if t.cost > 4 and not t.sources & variable.sources), comparisons // 8):
                self._compare(term, variable)
        for rows in self._classes[:2]:
            self._equate(terms, rows)
        ranked = sorted(self._found.values(), key=lambda found: found[1].cost)
        self.masks = [mask for mask, _ in ranked]
        self.claims = [claim for _, claim in ranked]
        self.costs = [claim.cost for claim in self.claims]

    def _add(self, mask: int, form: Form, arguments: tuple[Any, ...], cost: int) -> None:
        key = mask ^ self.everywhere if mask & 1 else mask
        if key and (key not in self._found or cost < self._found[key][1].cost):
            self._found[key] = mask, Term(form, arguments, cost)

    def _test(self, term: Term) -> None:
        masks, cost = partition(term.column), term.cost
        values = sorted(masks)
        is_residue = term.form in RESIDUES
        if term.form is numbers.modulo(2):
            return  # "Is even" says it better.
        below = 0
        for rank, value in enumerate(values):
            below |= masks[value]
            # A bound at the top of what the sample shows would say more about the table than about the game.
            inside = rank == 0 or rank < len(values) - 2
            if is_residue or (inside and abs(value) <= LARGEST_CONSTANT.get(cost, 3) and (rank or value >= 0)):
                price = cost + (1 if value in (0, 1) else max(abs(value).bit_length(), 2))
                self._add(masks[value], claims.EQUAL, (term, value), price)
                # The size of an xor seldom means anything.
                price += 4 * (term.form in (numbers.XOR, lists.XOR))
                if value == -1:
                    self._add(below ^ self.everywhere, claims.AT_LEAST, (term, 0), price)
                else:
                    self._add(below, claims.AT_MOST, (term, value), price)
        if len(values) > 2:
            even = sum(masks[value] for value in values if not value % 2)
            # The parity of a half is better said modulo 4.
            self._add(even, claims.EVEN, (term,), cost + 1 + (term.form is numbers.divided(2)))
        if cost <= 3 and not is_residue:
            self._test_interval(term, masks)
        if is_residue:
            self._test_members(term, masks)
        elif len(values) > 4 and cost <= 6:
            self._test_residues(term, masks)
        if term.amount and cost <= 5 and len(values) > 8 and values[-1] <= numbers.LARGEST_FACTORED:
            for form in claims.KINDS_OF_NUMBER:
                mask = sum(map(masks.__getitem__, filter(form.function(1), values)))
                self._add(mask, form, (term,), cost + form.cost)

    def _test_residues(self, term: Term, masks: dict[int, int]) -> None:
        for modulus in (3, 4):
            form, residues = numbers.modulo(modulus), [0] * modulus
            for value, mask in masks.items():
                residues[value % modulus] |= mask
            residue = Term(form, (term,), term.cost + form.cost)
            for value, mask in enumerate(residues):
                self._add(mask, claims.EQUAL, (residue, value), residue.cost + 1 + (value > 1))

    def _test_interval(self, term: Term, masks: dict[int, int]) -> None:
        """A stretch of the term's values that holds one value of the table, and nothing else."""
        for rows in self._classes:
            inside = [value for value, mask in masks.items() if mask & rows]
            low, high = min(inside), max(inside)
            mask = sum(mask for value, mask in masks.items() if low <= value <= high)
            if mask == rows and min(masks) < low < high < max(masks):
                self._add(mask, claims.BETWEEN, (term, low, high), term.cost + 4)

    def _test_members(self, term: Term, masks: dict[int, int]) -> None:
        """The residues at which the table has one value throughout."""
        for rows in self._classes:
            members = claims.Members(sorted(value for value, mask in masks.items() if mask & rows == mask))
            if 1 < len(members) < len(masks) - 1:
                mask = sum(map(masks.__getitem__, members))
                self._add(mask, claims.AMONG, (term, members), term.cost + 1 + len(members))

    def _compare(self, first: Term, second: Term) -> None:
        cost = first.cost + second.cost + 1
        if first.cost < second.cost:  # The longer side reads best on the left.
            first, second = second, first
        equal, at_most = mask_of(map(eq, first.column, second.column)), mask_of(map(le, first.column, second.column))
        self._add(equal, claims.EQUAL, (first, second), cost)
        self._add(at_most, claims.AT_MOST, (first, second), cost)
        self._add(at_most ^ self.everywhere | equal, claims.AT_LEAST, (first, second), cost)

    def _equate(self, terms: list[Term], rows: int) -> None:
        """Compare any two terms, however dear, that are equal wherever the table has one value."""
        chosen = [rows & bit for bit in _bits(self.everywhere.bit_length())]
        alike: dict[tuple[int, ...], list[Term]] = defaultdict(list)
        for term in terms:
            alike[tuple(compress(term.column, chosen))].append(term)
        groups = (group[:3] for column, group in alike.items() if len(group) > 1 and len(set(column)) > 2)
        for group in islice(groups, 100):
            for first, second in combinations(group, 2):
                self._compare(first, second)


def _plainest_pairs(terms: list[Term]) -> Iterator[tuple[Term, Term]]:
    by_cost: dict[int, list[Term]] = defaultdict(list)
    for term in terms:
        if term.form not in RESIDUES or term.cost <= 3:
            by_cost[term.cost].append(term)
    for total in range(2, 12):
        for cost in range(1, total // 2 + 1):
            for i, first in enumerate(by_cost[cost]):
                for second in by_cost[total - cost][i + 1 if 2 * cost == total else 0 :]:
                    if not first.sources & second.sources:
                        yield first, second

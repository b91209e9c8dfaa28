"""Joins simple claims with and, or, xor and a case split, to be true on some positions and false on others."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from solutions.games.patterns.claims import AND, JUST_ONE, OR, SPLIT, join, negate
from solutions.games.patterns.conditions import Conditions
from solutions.games.patterns.terms import Term

PLAIN_CLAIMS = 2000  # Three or more claims are joined only from among the plainest.
FREE_QUESTION = 3
CASES = 80  # claims tried as the question of a case split


class Cover(NamedTuple):
    """A claim, or its opposite, that holds on `rows` of one side and nowhere on the other side."""

    rows: int
    number: int
    negated: bool


class Logic:
    """Each question gives two masks: `yes`, where the condition must hold, and `no`, where it must not."""

    def __init__(self, conditions: Conditions, looks: int) -> None:
        self.masks, self.claims, self.costs = conditions.masks, conditions.claims, conditions.costs
        self.looks = looks
        """How many more masks it may look at."""

    def _within(self, cost: int, most: int | None = None) -> list[int]:
        count = min(bisect_right(self.costs, cost), most or len(self.masks)) if self.looks > 0 else 0
        self.looks -= count
        return self.masks[:count]

    def claim(self, number: int, negated: bool) -> Term:
        return negate(self.claims[number]) if negated else self.claims[number]

    def single(self, yes: int, no: int, cost: int, most: int | None = None) -> Term | None:
        """The plainest claim that does it alone, for `cost` at most."""
        masks = self._within(cost, most)
        self.looks += len(masks) // 2  # This loop runs in C.
        seen = list(map((yes | no).__and__, masks))
        found = [(seen.index(rows), negated) for rows, negated in ((yes, False), (no, True)) if rows in seen]
        return self.claim(*min(found)) if found else None

    def covers(self, yes: int, no: int, cost: int, most: int | None = None) -> tuple[list[Cover], list[Cover]]:
        """The claims that are enough for yes, and those that are enough for no, each in order of cost."""
        for_yes: dict[int, tuple[int, bool]] = {}
        for_no: dict[int, tuple[int, bool]] = {}
        for number, mask in enumerate(self._within(cost, most)):
            on_yes, on_no = mask & yes, mask & no
            if not on_no:
                for_yes.setdefault(on_yes, (number, False))
            elif on_no == no:
                for_yes.setdefault(on_yes ^ yes, (number, True))
            if not on_yes:
                for_no.setdefault(on_no, (number, False))
            elif on_yes == yes:
                for_no.setdefault(on_no ^ no, (number, True))
        first, second = ([Cover(rows, *how) for rows, how in side.items() if rows] for side in (for_yes, for_no))
        return first, second

    def best_covers(self, covers: list[Cover], count: int) -> list[Cover]:
        """Those that cover most for their cost."""
        return sorted(covers, key=lambda cover: -cover.rows.bit_count() / (self.costs[cover.number] + 1) ** 1.5)[:count]

    def double(self, yes: int, no: int, cost: int, most: int | None = None) -> Term | None:
        """The plainest condition of one claim or two."""
        return min(self._doubles(yes, no, cost, most), key=lambda term: term.cost, default=None)

    def _doubles(self, yes: int, no: int, cost: int, most: int | None) -> Iterator[Term]:
        for side, covers, denied in zip((yes, no), self.covers(yes, no, cost, most), (False, True), strict=True):
            for term in self._unions(side, covers, cost):
                cost = min(cost, term.cost)
                yield negate(term) if denied else term
        masks = self._within(cost - JUST_ONE.cost - 2, most)
        self.looks -= len(masks) // 2
        seen = list(map((yes | no).__and__, masks))
        numbers = dict(zip(reversed(seen), range(len(seen) - 1, -1, -1), strict=True))
        for number, rows in enumerate(seen[: len(seen) // 8 + 50]):
            for side, negated in ((yes, False), (no, True)):
                other = numbers.get(rows ^ side)
                if other is not None and (price := self.costs[number] + self.costs[other] + JUST_ONE.cost) <= cost:
                    cost = price - 1
                    term = join(JUST_ONE, self.claims[number], self.claims[other])
                    yield negate(term) if negated else term

    def _unions(self, side: int, covers: list[Cover], cost: int) -> Iterator[Term]:
        half = side.bit_count() / 2  # One of the two must cover that much.
        for first in islice((cover for cover in covers if cover.rows.bit_count() >= half), 40):
            if first.rows == side:
                yield self.claim(*first[1:])
                return
            rest, left = side ^ first.rows, cost - self.costs[first.number] - OR.cost
            self.looks -= len(covers) // 4
            second = next((cover for cover in covers if cover.rows & rest == rest), None)
            if second and self.costs[second.number] <= left:
                term = join(OR, *(self.claim(*cover[1:]) for cover in sorted((first, second), key=lambda c: c.number)))
                cost = term.cost - 1
                yield term

    def conditions(self, yes: int, no: int, cost: Callable[[], int]) -> Iterator[Term]:
        """Conditions of up to four claims. `cost()` is the most that the caller still wants, and falls as it accepts."""
        yield from sorted(self._doubles(yes, no, cost(), None), key=lambda term: term.cost)
        yield from self._chains(yes, no, cost, 10, deeper=False)
        yield from self._splits(yes, no, cost)
        for number, mask in enumerate(self.masks[:12]):
            flipped = (yes | no) & mask
            rest = self.double(yes ^ flipped, no ^ flipped, cost() - self.costs[number] - JUST_ONE.cost, PLAIN_CLAIMS)
            if rest and rest.form is not JUST_ONE:  # Nobody can read an xor of three.
                yield join(JUST_ONE, self.claims[number], rest)
        yield from self._chains(yes, no, cost, 4, deeper=True)

    def _chains(self, yes: int, no: int, cost: Callable[[], int], width: int, deeper: bool) -> Iterator[Term]:
        """ "A or …" and "A and …": one claim settles some positions, and a smaller question is left."""
        for covers, denied in zip(self.covers(yes, no, cost() - 4, PLAIN_CLAIMS), (False, True), strict=True):
            for cover in self.best_covers(covers, width):
                first, left = self.claim(cover.number, cover.negated != denied), (yes & ~cover.rows, no & ~cover.rows)
                if not all(left):
                    continue

                def budget(spent: int = first.cost + 1) -> int:
                    return cost() - spent

                rests = (
                    self._chains(*left, budget, 3, deeper=False)
                    if deeper
                    else [self.double(*left, budget(), PLAIN_CLAIMS)]
                )
                yield from (join(AND if denied else OR, first, rest) for rest in rests if rest)

    def _splits(self, yes: int, no: int, cost: Callable[[], int]) -> Iterator[Term]:
        for number, mask in enumerate(self.masks[:CASES]):
            sides = [(yes & mask, no & mask), (yes & ~mask, no & ~mask)]
            # To ask first about the parity of a length or the like is so usual that the question is free.
            price = self.costs[number] if self.costs[number] > FREE_QUESTION else 0
            left = cost() - price - SPLIT.cost
            if not all(map(all, sides)):
                continue  # A side with one answer is an "and" or an "or".
            first, second = (self.single(*side, left - 2, PLAIN_CLAIMS) for side in sides)
            if first and not second:
                second = self.double(*sides[1], left - first.cost, PLAIN_CLAIMS)
            elif second and not first:
                first = self.double(*sides[0], left - second.cost, PLAIN_CLAIMS)
            if first and second and first.cost + second.cost <= left:
                yield Term(SPLIT, (self.claims[number], first, second), price + SPLIT.cost + first.cost + second.cost)

"""Tries to break each formula that fits the sample, and keeps the plainest that survives."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import comb, log2
from typing import Any

from solutions.games.patterns.candidate import BITS_FOR_ANY_RULE, BITS_PER_COST, Candidate
from solutions.games.patterns.claims import EQUAL, simple_claims
from solutions.games.patterns.evidence import Evidence, bits_in
from solutions.games.patterns.features import Shape
from solutions.games.patterns.formula import Formula
from solutions.games.patterns.question import Question
from solutions.games.patterns.terms import Binding, Term
from solutions.games.patterns.workbench import Workbench

MAX_COST = 24  # Anything dearer is no longer a rule that an editorial would state.
# With nothing beyond the table to break it, an intricate formula is mostly a coincidence of small cases.
# Where there are only two values, each position says less, and this sets in sooner.
MAX_UNTESTED_COST = 17
MAX_UNTESTED_COST_OF_TWO_VALUES = 14
MAX_UNTESTED_COST_OF_LISTS = 12  # with two values: lists and strings have so many features
MAX_EXCEPTIONS = 3
MAX_TRIALS = 60  # formulas tried from one workbench


class Trial:
    """The search for one question's formula."""

    def __init__(self, shape: Shape, evidence: Evidence, question: Question) -> None:
        self.question, self._shape, self._evidence = question, shape, evidence
        self.best: Formula | None = None
        self.broken: list[Formula] = []
        """Formulas that fitted a sample, and failed elsewhere."""
        bits = bits_in([question.values[position] for position in evidence.pool])
        untested = MAX_UNTESTED_COST_OF_TWO_VALUES if shape.only_numbers else MAX_UNTESTED_COST_OF_LISTS
        if len(set(question.values.values())) > 2:
            untested = MAX_UNTESTED_COST
        self.wanted = min(MAX_COST if evidence.extended else untested, int(bits - BITS_FOR_ANY_RULE) // BITS_PER_COST)
        """The most that a formula may cost and still be of interest."""
        # Only the very smallest positions may be exceptions. The sample starts with them.
        self._special = evidence.by_size[: min(8, len(evidence.table) // 10)]

    def run(self, workbench: Workbench) -> list[Any]:
        """Try the workbench's formulas, and return positions that broke some."""
        breakers: list[Any] = []
        formulas = workbench.formulas(self.question, lambda: self.wanted, len(self._special))
        for formula in islice((f for f in formulas if f.cost <= self.wanted), MAX_TRIALS):
            wrong = list(islice(self.failures(formula), MAX_EXCEPTIONS + 1))
            if len(wrong) > MAX_EXCEPTIONS or any(position not in self._special for position in wrong):
                self.broken.append(formula)
                breakers += wrong[:2]
                continue
            exceptions = {p: self.question.values[p] for p in self._special if p in wrong}
            mended = replace(formula, exceptions=exceptions)
            if (
                mended.cost <= self.wanted
                and self._every_claim_is_needed(mended)
                and not (exceptions and self._fails(mended))
            ):
                self.best, self.wanted = mended, mended.cost - 1
        return breakers

    def failures(self, formula: Formula, *, whole: bool = True) -> Iterator[Any]:
        return self._evidence.failures(formula.predictor(self._shape, self.question), self.question.values, whole=whole)

    def _fails(self, formula: Formula) -> bool:
        return any(True for _ in self.failures(formula))

    def _every_claim_is_needed(self, formula: Formula) -> bool:
        """A dear claim that settles only a position or two is a patch, which the next position would break."""
        parts = [part for condition, _ in formula.cases if condition for part in simple_claims(condition)]
        if len(parts) == 1 and formula.cost == parts[0].cost:
            return True
        pool = len(self._evidence.pool)
        for part in parts:
            bits = BITS_PER_COST * part.cost + min(max(part.cost - 3, 0), 2) * BITS_FOR_ANY_RULE // 2
            needed = next((n for n in range(1, pool) if log2(comb(pool, n)) >= bits), pool)
            for truth in (True, False):
                cases = tuple(
                    (condition and _assuming(condition, part, truth), piece) for condition, piece in formula.cases
                )
                if len(list(islice(self.failures(replace(formula, cases=cases), whole=False), needed))) < needed:
                    return False
        return True

    def candidate(self, formula: Formula) -> Candidate:
        source = formula.source(self._shape, self.question)
        return Candidate(formula.kind(), formula.words(self.question), source, formula.cost, self.question)


def _assuming(condition: Term, part: Term, truth: bool) -> Term:
    if condition is part:
        return Term(EQUAL, (0, 0 if truth else 1), 0)
    if condition.form.binding is not Binding.JOINED:
        return condition
    return Term(condition.form, tuple(_assuming(inner, part, truth) for inner in condition.arguments), 0)

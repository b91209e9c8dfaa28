"""The terms and claims of one sample, and the formulas that fit it."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from solutions.games.patterns import pieces
from solutions.games.patterns.claims import OPPOSITE
from solutions.games.patterns.conditions import Conditions, partition
from solutions.games.patterns.features import Shape
from solutions.games.patterns.formula import EXCEPTION_COST, Constant, Formula, Step
from solutions.games.patterns.growth import grow
from solutions.games.patterns.hints import Hints
from solutions.games.patterns.logic import Logic
from solutions.games.patterns.question import Question


class Effort(NamedTuple):
    """Work is counted, not timed, so that a table gets the same rules on any machine."""

    terms: int
    comparisons: int
    looks: int


class Workbench:
    def __init__(
        self, shape: Shape, sample: list[Any], questions: list[Question], hints: Hints, effort: Effort
    ) -> None:
        self.shape, self.sample, self._effort = shape, list(sample), effort
        self._main = questions[0]
        features = [*shape.features(sample), *hints.features(sample)]
        self.terms = grow((term for term in features if term.form not in OPPOSITE), effort.terms)
        given = [term for term in features if term.form in OPPOSITE]
        self.conditions = Conditions(self.terms, given, self.values(questions[-1]), effort.comparisons)

    def values(self, question: Question) -> tuple[Any, ...]:
        return tuple(map(question.values.__getitem__, self.sample))

    def fits(self, question: Question) -> list[pieces.Fit]:
        values = self.values(question)
        fits = list(pieces.constant_fits(values))
        if question.about == "number":
            fits += pieces.term_fits(self.terms, values)
        if self.shape.only_numbers:
            fits += pieces.step_fits(self.shape.variables(self.sample), self.sample, question.values)
        return fits

    def formulas(self, question: Question, cost: Callable[[], int], special: int) -> Iterator[Formula]:
        """Formulas that fit the sample, except perhaps at its `special` first positions. `cost()` is the most wanted."""
        values, everywhere = self.values(question), self.conditions.everywhere
        ordinary = everywhere >> special << special
        classes = partition(values)
        looks = self._effort.looks if question is self._main else self._effort.looks // 4
        logic = Logic(self.conditions, looks)
        if question.about == "number":
            yield from (Formula(((None, term),)) for term in pieces.whole_terms(self.terms, values)[:5])
        if len(classes) == 3:
            yield from map(Formula, pieces.three_ways(self.conditions, classes))
        if len(classes) == 2:
            (first, yes), (second, no) = classes.items()
            for condition in logic.conditions(yes, no, cost):
                yield Formula(((condition, Constant(first)), (None, Constant(second))))
            logic.looks = looks // 2
            if (
                yes & ordinary
                and no & ordinary
                and (nearly := logic.double(yes & ordinary, no & ordinary, cost() - EXCEPTION_COST))
            ):
                yield Formula(((nearly, Constant(first)), (None, Constant(second))))
            if question is not self._main or (question.about != "number" and not self.shape.only_numbers):
                return
        fits = self.fits(question)
        for mask, piece in fits:
            if mask & ordinary == ordinary and not isinstance(piece, Step):
                yield Formula(((None, piece),))
        search = pieces.CaseSearch(fits, logic, cost)
        for rows, count in ((everywhere, 2), (ordinary, 2), (everywhere, 3), (ordinary, 3), (everywhere, 4)):
            yield from map(Formula, search.cases(rows, count))

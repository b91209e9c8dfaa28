"""The order in which the kinds of rule are tried, and how much work each gets."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from solutions.games.language import tr
from solutions.games.losing import losing_positions
from solutions.games.patterns import clues, lookups, sequences
from solutions.games.patterns.candidate import Candidate
from solutions.games.patterns.evidence import Evidence
from solutions.games.patterns.features import Shape
from solutions.games.patterns.hints import Hints
from solutions.games.patterns.own import Feature
from solutions.games.patterns.question import Question, questions
from solutions.games.patterns.source import compiled, function_source
from solutions.games.patterns.suggestions import Suggestions
from solutions.games.patterns.summary import Summary, summarise
from solutions.games.patterns.trial import MAX_COST, MAX_UNTESTED_COST, Trial
from solutions.games.patterns.workbench import Effort, Workbench
from solutions.games.rule import Rule
from solutions.games.table import Table

GLANCE = Effort(terms=600, comparisons=400, looks=250_000)
STUDY = Effort(terms=3500, comparisons=1500, looks=1_200_000)
REVIEW = Effort(terms=1500, comparisons=800, looks=500_000)
Rounds = tuple[tuple[Effort, ...], ...]
"""In each round, what breaks a formula joins the sample and earns the next search."""
THOROUGH: Rounds = ((GLANCE, GLANCE), (STUDY, REVIEW))
BRIEF: Rounds = ((GLANCE, GLANCE),)
ON_A_SUMMARY: Rounds = ((REVIEW, GLANCE),)
PLAIN_ENOUGH = 8  # A longer search is unlikely to better a formula of this cost.
FEWEST_POSITIONS = 10
FEWEST_FOR_A_CONSTANT = 16
MAX_NEAR = 3
FAR_ON = 3000


class RuleSearch:
    def __init__(self, table: Table, own: Mapping[str, Feature], beyond: Iterable[Any] | None) -> None:
        self.table = table
        self.evidence = Evidence(table, beyond)
        self.shape = Shape(self.evidence.pool, table.names, own)
        self.questions = questions(self.evidence.known, table.plain)
        self.hints = Hints(self.shape, self.questions[0])
        self.trials = [Trial(self.shape, self.evidence, question) for question in self.questions]

    def suggestions(self) -> Suggestions:
        count, question = len(self.table.values), self.questions[0]
        if len(set(question.values.values())) == 1:
            return self._offer([self._constant(question)] * (len(question.values) >= FEWEST_FOR_A_CONSTANT))
        workbench, (whole, *winner) = self._rules(THOROUGH)
        diagonals = list(lookups.diagonals(self.shape, question))
        summary = None if whole else summarise(workbench, question, self.evidence.pool)
        if summary:
            whole = self._rules_of(summary)
        # A rule for the winner alone is of use only where the values have none.
        if candidates := [*whole, *diagonals] or [candidate for found in winner for candidate in found]:
            return self._offer(candidates)
        features = clues.telling_features(workbench, question)
        if question.about == "winner" and (as_a_sum := self.hints.as_a_sum()):
            features = [(as_a_sum, 1.0)]
        elif summary and summary.cost <= PLAIN_ENOUGH:
            features = [(summary.words(), 1.0)]
        losing = losing_positions(self.table) if self.questions[-1].about == "winner" else None
        return Suggestions([], count, self._near(workbench), features, losing)

    def _offer(self, candidates: list[Candidate]) -> Suggestions:
        return Suggestions([c.rule(self.evidence, self.shape) for c in candidates], len(self.table.values))

    def _rules(self, rounds: Rounds) -> tuple[Workbench, list[list[Candidate]]]:
        """For each question the plainest rule, and then any period: it says the same, in the form that theorems take."""
        quoted = [[c for c in self._quoted(asked) if not self._failures(c, 1)] for asked in self.questions]
        for trial, found in zip(self.trials, quoted, strict=True):
            trial.wanted = int(min([trial.wanted, *(candidate.cost for candidate in found)]))
        workbench, rules = self._find_formulas(BRIEF if quoted[0] else rounds), []
        for trial, found in zip(self.trials, quoted, strict=True):
            formulas = [trial.candidate(trial.best)] if trial.best else []
            ranked = sorted([*formulas, *found], key=lambda candidate: candidate.cost)
            rules.append(ranked[:1] + [c for c in ranked[1:] if c.kind == "period" and self._same_far_on(c, ranked[0])])
        return workbench, rules

    def _same_far_on(self, *candidates: Candidate) -> bool:
        """Whether two rules for consecutive numbers go on agreeing. If not, one is false, and likely the less plain."""
        first, second = (compiled(candidate.source, self.shape.own_functions) for candidate in candidates)
        last = max(self.evidence.known)
        return all(first(n) == second(n) for n in range(last, last + FAR_ON))

    def _rules_of(self, summary: Summary) -> list[Candidate]:
        if len(summary.table.values) < FEWEST_POSITIONS:
            return []
        inner = RuleSearch(summary.table, {}, ())
        # Each term has paid 1 as a variable of the smaller table, and owes the rest of its cost.
        most = (MAX_COST if self.evidence.extended else MAX_UNTESTED_COST - 2) - summary.cost + len(summary.terms)
        inner.trials[0].wanted = min(inner.trials[0].wanted, most)
        found = inner._rules(ON_A_SUMMARY)[1][0][:1]
        widened = (summary.widened(candidate, self.questions[0], inner.evidence.held_out) for candidate in found)
        return [candidate for candidate in widened if not self._failures(candidate, 1)]

    @staticmethod
    def _constant(question: Question) -> Candidate:
        value = next(iter(question.values.values()))
        text = tr(f"Every value is the same: {question.words(value)}", f"値はすべて同じ：{question.words(value)}")
        return Candidate("constant", text, function_source([f"return {value!r}"]), 0, question)

    def _quoted(self, question: Question) -> Iterator[Candidate]:
        """The rules that quote a stretch of the table."""
        if period := sequences.period(self.table, question):
            yield period
        yield from lookups.residues(self.shape, self.evidence, question)

    def _failures(self, candidate: Candidate, most: int) -> list[Any]:
        predict = compiled(candidate.source, self.shape.own_functions)
        return list(islice(self.evidence.failures(predict, candidate.question.values), most))

    def _find_formulas(self, rounds: Rounds) -> Workbench:
        main = self.trials[0]
        for efforts in rounds:
            for effort in efforts:
                workbench = Workbench(self.shape, self.evidence.sample, self.questions, self.hints, effort)
                breakers = main.run(workbench)[:12]
                for trial in () if main.best else self.trials[1:]:
                    trial.run(workbench)
                if main.best and main.wanted < PLAIN_ENOUGH and not breakers:
                    return workbench
                if not self.evidence.learn(breakers) or (main.best and effort is STUDY):
                    break
            if main.wanted < PLAIN_ENOUGH:
                break
        return workbench

    def _near(self, workbench: Workbench) -> list[Rule]:
        """Rules that fit the table and fail beyond it, then those with few exceptions."""
        candidates = [sequences.period(self.table, question, within_table=True) for question in self.questions]
        for trial in self.trials:
            formulas = [
                *sorted(trial.broken, key=lambda f: f.cost)[:1],
                *clues.near_formulas(workbench, trial.question),
            ]
            # A table too small to vouch for an exact formula cannot vouch for a near one.
            candidates += (trial.candidate(formula) for formula in formulas if formula.cost <= trial.wanted)
        near: dict[frozenset[Any], tuple[float, Rule]] = {}
        for candidate in sorted(filter(None, candidates), key=lambda candidate: candidate.cost):
            values = candidate.question.values
            # It must do far better than always naming the commonest value.
            most = (len(values) - max(Counter(values.values()).values())) // 3
            wrong = self._failures(candidate, most + 1)
            if wrong and len(wrong) <= most:
                near.setdefault(frozenset(wrong), (candidate.cost, candidate.rule(self.evidence, self.shape, wrong)))
        ranked = sorted(near.values(), key=lambda found: (-found[1].positions, found[0]))
        # A worse fit earns its place only by being plainer.
        return [rule for i, (cost, rule) in enumerate(ranked) if all(cost < c for c, _ in ranked[:i])][:MAX_NEAR]

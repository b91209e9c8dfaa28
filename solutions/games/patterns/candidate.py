"""A rule on its way to being offered."""

from collections.abc import Iterable
from dataclasses import dataclass

from solutions.games.patterns.evidence import Evidence
from solutions.games.patterns.features import Shape
from solutions.games.patterns.question import Question
from solutions.games.patterns.source import compiled, standalone
from solutions.games.rule import Rule
from solutions.games.sizes import size

# Some rule fits any small table by luck. So a rule is offered only if blind guessing would match what it predicts
# less than once in 2 ** bits tries, where the bits grow with the cost of the rule.
BITS_FOR_ANY_RULE = 12
BITS_PER_COST = 2


@dataclass(frozen=True)
class Candidate:
    kind: str
    text: str
    source: str
    cost: float
    question: Question
    proof: str | None = None
    held_out: int | None = None
    """How many positions it was not fitted to, if not those that the evidence holds out."""

    def rule(self, evidence: Evidence, shape: Shape, exceptions: Iterable[object] = ()) -> Rule:
        wrong = tuple(sorted(exceptions, key=size))
        return Rule(
            self.kind,
            self.text,
            len(evidence.table) - sum(position in evidence.table for position in wrong),
            self.question.decoding(compiled(self.source, shape.own_functions)),
            self.proof,
            standalone(self.source),
            len(evidence.further),
            max(evidence.further, key=size, default=None),
            len(evidence.held_out) if self.held_out is None else self.held_out,
            wrong,
        )

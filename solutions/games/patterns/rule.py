"""A suggested rule, and the evidence that it needs."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from html import escape
from math import log2
from typing import Any

from solutions.games.language import tr
from solutions.games.rows import Rows

# Some rule fits any small table by luck. So a rule is offered only if blind guessing would match what it
# predicts less than once in 2 ** BITS tries. A rule picked from a large family must clear the higher bar.
BITS_FOR_ONE_RULE = 12
BITS_FOR_A_FAMILY = 16


def surprise(values: Collection[object]) -> dict[object, float]:
    """For each value, the bits of evidence in predicting it: the rarer, the more."""
    return {value: log2(len(values) / count) for value, count in Counter(values).items()}


@dataclass(frozen=True, repr=False)
class Rule:
    """A rule that fits a table. Call it on a position for its prediction, or pass it to `counterexample`."""

    kind: str
    """One of "constant", "period", "all-even", "xor", "difference", "residue" and "diagonals"."""
    text: str
    """The rule in words."""
    positions: int
    """How many positions it fits."""
    predict: Callable[[Any], object]
    proof: str | None = None

    @property
    def proved(self) -> bool:
        """Whether a theorem carries the rule beyond the table."""
        return self.proof is not None

    @property
    def status(self) -> str:
        """In words: proved, or only fitting so many positions."""
        if self.proof:
            return tr(f"proved: {self.proof}", f"証明済み：{self.proof}")
        return tr(f"fits {self.positions:,} positions, not proved", f"{self.positions:,} 局面で成立、未証明")

    def __call__(self, position: Any) -> object:
        """The predicted value, or `None` where the rule says nothing."""
        return self.predict(position)

    def __repr__(self) -> str:
        return tr(f"{self.text} ({self.status})", f"{self.text}（{self.status}）")


class Suggestions(list[Rule]):
    """The list of rules that `suggest` returns, which shows as a table."""

    def __init__(self, rules: Iterable[Rule], positions: int) -> None:
        super().__init__(rules)
        self._positions = positions

    def _repr_html_(self) -> str:
        if not self:
            return f"<p>{escape(repr(self))}</p>"
        header = [tr("Rule", "規則"), tr("Evidence", "根拠")]
        return Rows(header, [(rule.text, rule.status) for rule in self])._repr_html_()

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or tr(
            f"No convincing rule found in these {self._positions:,} positions.",
            f"この {self._positions:,} 局面からは、確からしい規則は見つかりませんでした。",
        )

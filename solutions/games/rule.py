"""A rule that was found for a table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from solutions.games.budget import legible
from solutions.games.language import tr

EXCEPTIONS_SHOWN = 8


@dataclass(frozen=True, repr=False)
class Rule:
    """A rule that fits a table. Call it on a position for its prediction, or pass it to `counterexample`."""

    kind: str
    """One of "constant", "period", "all-even", "xor", "difference", "residue", "diagonals", "recurrence" and "formula"."""
    text: str
    """The rule in words."""
    positions: int
    """How many positions of the table it fits."""
    predict: Callable[[Any], object]
    proof: str | None = None
    code: str = ""
    """Python that defines `rule(position)`. It needs nothing else, except any features of your own."""
    beyond: int = 0
    """How many positions beyond the table it was tried on."""
    farthest: Any = None
    """The largest of those."""
    held_out: int = 0
    """How many of the table's largest positions it predicted without being fitted to them."""
    exceptions: tuple[Any, ...] = ()
    """For a near fit, the positions where it is wrong, the smallest first."""

    @property
    def proved(self) -> bool:
        """Whether a theorem carries the rule beyond the table."""
        return self.proof is not None

    @property
    def status(self) -> str:
        """In words: proved, or how far it held."""
        if self.proof:
            return tr(f"proved: {self.proof}", f"証明済み：{self.proof}")
        count = f"{self.positions:,}"
        if self.exceptions:
            listed = ", ".join(map(legible, self.exceptions[:EXCEPTIONS_SHOWN])) + ", …" * (
                len(self.exceptions) > EXCEPTIONS_SHOWN
            )
            wrong = f"{len(self.exceptions):,}"
            return tr(
                f"fits {count} positions, but fails at {wrong}: {listed}",
                f"{count} 局面で成立、{wrong} 局面で不成立：{listed}",
            )
        if self.beyond:
            more, last = f"{self.beyond:,}", legible(self.farthest)
            return tr(
                f"fits {count} positions and {more} more, up to {last}; not proved",
                f"表の {count} 局面と、{last} までの {more} 局面で成立、未証明",
            )
        if self.held_out:
            return tr(
                f"fits {count} positions, {self.held_out:,} of the largest kept aside as a test; not proved",
                f"{count} 局面で成立（うち大きい {self.held_out:,} 局面は検証専用）、未証明",
            )
        return tr(f"fits {count} positions, not proved", f"{count} 局面で成立、未証明")

    def __call__(self, position: Any) -> object:
        """The predicted value, or `None` where the rule says nothing."""
        return self.predict(position)

    def __repr__(self) -> str:
        return tr(f"{self.text} ({self.status})", f"{self.text}（{self.status}）")

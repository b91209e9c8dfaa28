"""The list of rules that `suggest` returns."""

from collections.abc import Iterable
from html import escape

from solutions.games.guesses import no_positions
from solutions.games.language import tr
from solutions.games.rows import Rows
from solutions.games.rule import Rule

FEW_POSITIONS = 30


class Suggestions(list[Rule]):
    """The list of rules that `suggest` returns, the plainest first. When it is empty, its attributes still help."""

    def __init__(
        self,
        rules: Iterable[Rule],
        positions: int,
        near: Iterable[Rule] = (),
        features: Iterable[tuple[str, float]] = (),
        losing: Rows | None = None,
    ) -> None:
        super().__init__(rules)
        self._positions = positions
        self.near = list(near)
        """Rules that nearly fit, each with its `exceptions`."""
        self.features = list(features)
        """The features that say most about the value, each with the share of it that it explains, from 0 to 1."""
        self.losing = losing
        """What `losing_positions` gives, if some position loses."""

    def _verdict(self) -> str:
        if not self._positions:
            return str(no_positions())
        advice = tr(" That is few: try a larger table.", "局面が少ないので、表を広げてみてください。")
        verdict = tr(
            f"No convincing rule found in these {self._positions:,} positions.",
            f"この {self._positions:,} 局面からは、確からしい規則は見つかりませんでした。",
        )
        return verdict + advice * (self._positions < FEW_POSITIONS)

    def _clues(self) -> list[Rows]:
        evidence = tr("Evidence", "根拠")
        near = Rows([tr("Near fit", "惜しい規則"), evidence], [(rule.text, rule.status) for rule in self.near])
        header = [tr("Feature that matters", "値に関係しそうな量"), tr("Explains", "説明できる割合")]
        features = Rows(header, [(name, f"{share:.0%}") for name, share in self.features])
        return [rows for rows in (near, features, self.losing) if rows and rows.rows]

    def _repr_html_(self) -> str:
        if not self:
            return f"<p>{escape(self._verdict())}</p>" + "".join(rows._repr_html_() for rows in self._clues())
        header = [tr("Rule", "規則"), tr("Evidence", "根拠")]
        return Rows(header, [(rule.text, rule.status) for rule in self])._repr_html_()

    def __repr__(self) -> str:
        if self:
            return "\n".join(map(repr, self))
        lines = [self._verdict()]
        for rows in self._clues():
            lines += [f"{' / '.join(map(str, rows.header))}:", *(f"  {left}: {right}" for left, right in rows.rows)]
        return "\n".join(lines)

"""A whole rule, as cases that are tried in order: its code, its words and its kind."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from solutions.games.cells import as_outcome
from solutions.games.language import tr
from solutions.games.patterns import claims, lists, numbers
from solutions.games.patterns.features import Shape
from solutions.games.patterns.growth import RESIDUES
from solutions.games.patterns.question import Question
from solutions.games.patterns.source import LOOP, compiled, function_source
from solutions.games.patterns.terms import Binding, Term

CASE_COST = 2
EXCEPTION_COST = 3
KANA_OR_KANJI = "[ぁ-ヿ一-鿿]"


@dataclass(frozen=True)
class Constant:
    value: object
    cost: int = 0


@dataclass(frozen=True)
class Step:
    """The value of a smaller position, plus `gain`. For a winner, a gain of 1 swaps the players."""

    parts: tuple[Term, ...]
    gain: int
    cost: int


Piece = Term | Constant | Step
Case = tuple[Term | None, Piece]
"""The last case has no condition."""


def spaced(text: str) -> str:
    """Japanese text with a space between its own letters and any mathematics."""
    text = re.sub(rf"({KANA_OR_KANJI})([!-(*+\--{{⌊⌈−]|\|(?=[\w(]))", r"\1 \2", text)
    return re.sub(f"([!-')-~⌋⌉²}}])({KANA_OR_KANJI})", r"\1 \2", text)


@dataclass(frozen=True)
class Formula:
    cases: tuple[Case, ...]
    exceptions: Mapping[Any, object] = field(default_factory=dict)

    @property
    def cost(self) -> int:
        parts = sum(piece.cost + (condition.cost if condition else 0) for condition, piece in self.cases)
        constants = len(self.cases) == 2 and all(isinstance(piece, Constant) for _, piece in self.cases)
        return parts + (0 if constants else CASE_COST * (len(self.cases) - 1)) + EXCEPTION_COST * len(self.exceptions)

    @property
    def is_recurrence(self) -> bool:
        return any(isinstance(piece, Step) for _, piece in self.cases)

    def _winning(self) -> Term | None:
        """The condition for a win, if the formula is no more than that."""
        condition, piece = self.cases[0]
        if (
            condition
            and len(self.cases) == 2
            and not self.is_recurrence
            and isinstance(piece, Constant)
            and isinstance(piece.value, bool)
        ):
            return condition if piece.value else claims.negate(condition)
        return None

    def source(self, shape: Shape, question: Question) -> str:
        gains = any(isinstance(piece, Step) and piece.gain for _, piece in self.cases)
        result = (
            "return {}"
            if not gains
            else "return ({}) != (total % 2 == 1)"
            if question.about == "winner"
            else "return total + ({})"
        )
        body = shape.unpacking()
        if self.exceptions:
            body += ["if position in exceptions:", "    " + result.format("exceptions[position]")]
        if winning := self._winning():
            body.append(result.format(winning.code()))
        else:
            body += self._case_lines(shape, result)
        if self.is_recurrence:
            body = [*["total = 0"] * gains, LOOP, *(f"    {line}" for line in body)]
        return function_source([*[f"exceptions = {dict(self.exceptions)!r}"] * bool(self.exceptions), *body])

    def _case_lines(self, shape: Shape, result: str) -> Iterator[str]:
        for i, (condition, piece) in enumerate(self.cases):
            if isinstance(piece, Step):
                smaller = ", ".join(part.code() for part in piece.parts)
                lines = [f"position = {smaller}{',' * shape.is_tuple}", *["total += 1"] * piece.gain]
            else:
                lines = [result.format(repr(piece.value) if isinstance(piece, Constant) else piece.code())]
            if len(self.cases) > 1:
                yield "else:" if condition is None else f"{'elif' if i else 'if'} {condition.code()}:"
            yield from ("    " * (len(self.cases) > 1) + line for line in lines)

    def predictor(self, shape: Shape, question: Question) -> Callable[[Any], Any]:
        return compiled(self.source(shape, question), shape.own_functions)

    def words(self, question: Question) -> str:
        text = self._condition_words() or self._case_words(question)
        if self.exceptions:
            listed = [f"{position!r} → {question.words(value)}" for position, value in self.exceptions.items()]
            text += tr(f", except {', '.join(listed)}", f"（例外：{'、'.join(listed)}）")
        return tr(text, spaced(text))

    def _condition_words(self) -> str | None:
        if not (winning := self._winning()):
            return None
        losing = claims.negate(winning)
        if claims.denials(winning) < claims.denials(losing):
            condition, lead = winning, tr("player to move wins exactly when", "手番側が勝つ ⇔")
        else:
            condition, lead = losing, tr("player to move loses exactly when", "手番側が負ける ⇔")
        if condition.form is not claims.SPLIT:
            return tr("The ", "") + f"{lead} {condition.words()}"
        case, then, otherwise = (part.words() for part in condition.arguments)
        return tr(
            f"If {case}, the {lead} {then}; otherwise, exactly when {otherwise}",
            f"{case}のとき、{lead} {then}。それ以外のとき、{lead} {otherwise}",
        )

    def _case_words(self, question: Question) -> str:
        *cases, (_, last) = [(c.words() if c else "", _piece_words(piece, question)) for c, piece in self.cases]
        if not cases:
            return tr(f"The value is {last}", f"値は{last}")
        english = "; ".join(f"{piece} if {condition}" for condition, piece in cases)
        japanese = "、そうでなく".join(f"{condition}なら{piece}" for condition, piece in cases)
        if question.about == "winner" or any(map(as_outcome, question.originals.values())):
            return tr(f"For the player to move: {english}; otherwise {last}", f"手番側は、{japanese}、それ以外は{last}")
        return tr(f"The value is {english}; otherwise {last}", f"値は、{japanese}、それ以外は{last}")

    def kind(self) -> str:
        if self.is_recurrence:
            return "recurrence"
        term = self._winning() or (self.cases[0][1] if len(self.cases) == 1 else None)
        if not isinstance(term, Term) or self.exceptions or term.form.binding is Binding.JOINED:
            return "formula"
        forms = {term.form, claims.OPPOSITE.get(term.form)}
        if forms & {claims.ALL_EVEN, claims.BOTH_EVEN}:
            return "all-even"
        if forms & {claims.EVEN, *claims.MULTIPLES}:
            return "residue"
        inner = term.arguments[0].form if term.form in claims.OPPOSITE else term.form
        kinds = {numbers.XOR: "xor", lists.XOR: "xor", numbers.DISTANCE: "difference", numbers.MINUS: "difference"}
        if forms & {claims.EQUAL, claims.AT_MOST, claims.AT_LEAST} and all(
            isinstance(a, Term) and not a.arguments for a in term.arguments
        ):
            return "difference"
        return "residue" if inner in RESIDUES else kinds.get(inner, "formula")


def _piece_words(piece: Piece, question: Question) -> str:
    if isinstance(piece, Constant):
        return question.words(piece.value)
    if isinstance(piece, Term):
        return piece.words()
    smaller = ", ".join(part.words() for part in piece.parts)
    smaller = f"({smaller})" if len(piece.parts) > 1 else smaller
    if not piece.gain:
        return tr(f"the same as at {smaller}", f"{smaller}のときと同じ")
    if question.about == "winner":
        return tr(f"the opposite of the result at {smaller}", f"{smaller}のときと逆")
    return tr(f"1 more than at {smaller}", f"{smaller}のときの値 + 1")

"""Read a problem's input, checking each value against the constraints as it arrives."""

import re
from collections import defaultdict
from itertools import chain, islice
from typing import NoReturn

from solutions.games.language import tr
from solutions.problems.model.constraints import Constraint, Term
from solutions.problems.model.spec import Spec

INTEGER = re.compile(r"[+-]?[0-9]{1,40}")
# Only the full-width forms of ASCII: NFKC would also turn 10² into 102.
PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord("\N{MINUS SIGN}"): ord("-"),
    ord("\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}"): ord("-"),
    ord("\N{ZERO WIDTH NO-BREAK SPACE}"): None,
    ord("\N{ZERO WIDTH SPACE}"): None,
}


class InputError(ValueError):
    """An input does not have the problem's format, or breaks a constraint."""


def quoted(token: str) -> str:
    return repr(token if len(token) <= 24 else token[:24] + "…")


class Reader:
    """Hands out the words of an input. Each is named as in the `constraints` of `problem.toml`."""

    def __init__(self, text: str, spec: Spec) -> None:
        lines = (text if text.isascii() else text.translate(PLAIN_FORMS)).splitlines()
        self._tokens = ((number, token) for number, line in enumerate(lines, 1) for token in line.split())
        self._peeked: list[tuple[int, str]] = []
        self._line = 1
        self._spec = spec
        self._values: dict[str, int] = {}
        self._totals: dict[str, int] = defaultdict(int)
        self._comparisons: dict[Term, list[tuple[Term, Term, int, Constraint]]] = defaultdict(list)
        for constraint in spec.constraints:
            for low, high, gap in constraint.comparisons():
                for term in (low, high):
                    self._comparisons[term].append((low, high, gap, constraint))

    def integer(self, name: str) -> int:
        token = self._token(name)
        if not INTEGER.fullmatch(token):
            found = quoted(token)
            self._fail(
                f"{name} must be an integer of at most 40 digits, not {found}",
                f"{name} は 40 桁以内の整数のはずですが、{found} です",
            )
        value = int(token)
        self.bind(name, value)
        return value

    def integers(self, name: str, count: int) -> tuple[int, ...]:
        return tuple(self.integer(name) for _ in range(count))

    def word(self, name: str, alphabet: str, length: int | None = None) -> str:
        """A word over `alphabet`: of the given length, or else of one that the constraint on `|name|` allows."""
        token = self._token(name)
        if stray := token.strip(alphabet):
            self._fail(f"{name} may not contain {stray[0]!r}", f"{name} に {stray[0]!r} は使えません")
        if length is None:
            self.bind(f"|{name}|", len(token))
        elif len(token) != length:
            self._fail(
                f"{name} must have {length} characters, not {len(token)}",
                f"{name} は {length} 文字のはずですが、{len(token)} 文字です",
            )
        return token

    def bind(self, name: str, value: int) -> None:
        """Give `name` a value and check it. Call this yourself for an index that a constraint mentions: `C_i <= i`."""
        if name not in self._comparisons:
            raise KeyError(f"no entry of 'constraints' in problem.toml mentions {name}")
        # A new value of a name starts a new row or case, so whatever was read after the old value is forgotten.
        while name in self._values:
            self._values.popitem()
        self._values[name] = value
        self._check(name, value)
        if (total := f"sum({name})") in self._comparisons:
            self._totals[total] += value
            self._check(total, self._totals[total])

    def require(self, holds: bool, condition: str) -> None:
        """Check an entry of `conditions` in `problem.toml`."""
        stated = self._spec.conditions[condition]
        if not holds:
            wording = str(stated).replace("$", "")
            self._fail(f"this breaks the constraint: {wording}", f"次の制約を満たしていません: {wording}")

    def literal(self, text: str) -> None:
        """Words that are always the same, such as `Test 1`."""
        for word in text.split():
            if (token := self._token(word)) != word:
                self._fail(f"expected {word}, not {quoted(token)}", f"{word} のはずですが、{quoted(token)} です")

    def is_at(self, text: str) -> bool:
        """Do these words come next? With none: has the input ended?"""
        words = text.split()
        self._peeked += islice(self._tokens, max(0, max(len(words), 1) - len(self._peeked)))
        return [token for _, token in self._peeked[: len(words) or 1]] == words

    def finish(self) -> None:
        for line, token in chain(self._peeked, self._tokens):
            self._line = line
            self._fail(f"the input should have ended before {quoted(token)}", f"{quoted(token)} から先は余分な入力です")

    def _check(self, name: str, value: int) -> None:
        for low, high, gap, constraint in self._comparisons[name]:
            below = low if isinstance(low, int) else value if low == name else self._values.get(low)
            above = high if isinstance(high, int) else value if high == name else self._values.get(high)
            if below is not None and above is not None and below + gap > above:
                self._fail(
                    f"{name} = {value} breaks the constraint {constraint}",
                    f"{name} = {value} は制約 {constraint} を満たしていません",
                )

    def _token(self, name: str) -> str:
        found = self._peeked.pop(0) if self._peeked else next(self._tokens, None)
        if found is None:
            self._fail(f"the input ends where {name} should follow", f"{name} を読む前に入力が終わりました")
        self._line, token = found
        return token

    def _fail(self, en: str, ja: str) -> NoReturn:
        raise InputError(tr(f"line {self._line}: {en}", f"{self._line} 行目: {ja}"))

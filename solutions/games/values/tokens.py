"""The first step of parsing: from typed characters to numbers and signs, each with its place in the text."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from solutions.games.budget import GameError
from solutions.games.language import tr
from solutions.games.rows import text_width
from solutions.games.values.dyadic import is_dyadic
from solutions.games.values.forms import Form, leaf
from solutions.games.values.printing import MAX_DIGITS, MAX_LENGTH

CONTEXT = 30
"""Characters shown on each side of a mistake."""


class ParseError(GameError):
    """Text that is not a game. Printed, it shows the text with a mark under the place.

    Attributes:
        reason: What is wrong, without the text.
        text: The text that was given.
        position: The index in `text` of the mistake.
    """

    def __init__(self, reason: str, text: str, position: int) -> None:
        super().__init__(reason, text, position)
        self.reason, self.text, self.position = reason, text, position

    def __str__(self) -> str:
        start, end = max(0, self.position - CONTEXT), self.position + CONTEXT
        before = ("..." if start else "") + _printable(self.text[start : self.position])
        after = _printable(self.text[self.position : end]) + ("..." if end < len(self.text) else "")
        place = tr(f"At character {self.position + 1}: ", f"{self.position + 1} 文字目: ")
        return f"{place}{self.reason}\n  {before}{after}\n  {' ' * text_width(before)}^"


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


class Token(NamedTuple):
    """A sign such as "+", "{" or "||"; or, with a value, "number" (which may carry ups and a star) or "game"."""

    kind: str
    position: int
    value: Form | None = None


# One character for one, so that places stay right. Unicode's own folding would turn 10² into 102.
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    ord(variant): plain
    for plain, variants in {
        "-": "−–‐ーｰ",
        "*": "∗⁎",
        "|": "∣│",
        "/": "⁄∕",
        ",": "、､",
        ".": "。｡",
        "·": "×⋅・",
        "↑": "^",
        "↓": "v",
        " ": "\ufeff\u200b",
    }.items()
    for variant in variants
}
_PLAIN |= {ord("＾"): "↑", ord("ｖ"): "↓"}
_UPS = {"↑": 1, "⇑": 2, "↓": -1, "⇓": -2}
_TOKEN = re.compile(
    r"""
    (?P<space>\s+)
    | (?P<count>[0-9]+) (?:\s*·|\.(?=[↑⇑↓⇓]))
    | (?P<sign>\+-|[-+±,(){}]|[|‖]+)
    | (?P<number>[0-9]*[½¼¾⅛⅜⅝⅞] | [0-9]*\.[0-9]+ | [0-9]+(?:\s*/\s*[0-9]+)?)?
      (?P<ups>[↑⇑↓⇓]*) (?:\*(?P<star>[0-9]*) (?P<late_ups>[↑⇑↓⇓]*))?
    """,
    re.VERBOSE,
)


def tokens(text: str) -> Iterator[Token]:
    if len(text) > MAX_LENGTH:
        reason = tr(f"Shorten the text to {MAX_LENGTH:,} characters.", f"{MAX_LENGTH:,} 文字以内にしてください。")
        raise ParseError(reason, text, MAX_LENGTH)
    plain = text.translate(_PLAIN)
    for digits in re.finditer("[0-9]+", plain):
        if len(digits[0]) > MAX_DIGITS:
            reason = tr(f"A number may have {MAX_DIGITS:,} digits at most.", f"数は {MAX_DIGITS:,} 桁までです。")
            raise ParseError(reason, text, digits.start())
    at = 0
    while at < len(plain):
        found = _TOKEN.match(plain, at)
        if found is None or not found[0]:
            raise ParseError(tr(f"{text[at]!r} cannot be read here.", f"ここに {text[at]!r} は書けません。"), text, at)
        if found["count"]:
            yield Token("times", at, leaf(int(found["count"])))
        elif found["sign"]:
            yield Token(found["sign"].replace("+-", "±").replace("‖", "||"), at)
        elif not found["space"]:
            yield _leaf_token(found, text)
        at = found.end()


def _leaf_token(found: re.Match[str], text: str) -> Token:
    if found[0][-1] in _UPS and re.match("[0-9]", found.string[found.end() : found.end() + 1]):
        raise ParseError(_digit_after_arrow(text[found.end() - 1]), text, found.end() - 1)
    ups = sum(_UPS[arrow] for arrow in found["ups"] + (found["late_ups"] or ""))
    star = 0 if found["star"] is None else int(found["star"] or 1)
    if not found["number"]:
        return Token("game", found.start(), leaf(0, ups, star))
    return Token("number", found.start(), leaf(_number(found["number"], text, found.start()), ups, star))


def _digit_after_arrow(typed: str) -> str:
    if typed in "^＾":
        return tr(
            f"{typed} means ↑ (up), not a power. Write a number out in full, and four ups as 4·↑.",
            f"{typed} は累乗ではなく ↑（アップ）です。数はすべての桁を書き、↑ 4 個は 4·↑ と書いてください。",
        )
    return tr(
        f"A number cannot follow {typed}. Write two of them as 2·{typed}, and a sum as {typed} + 2.",
        f"{typed} の直後に数は書けません。2 個分なら 2·{typed}、和なら {typed} + 2 と書いてください。",
    )


def _number(written: str, text: str, at: int) -> Fraction:
    if re.match("0[0-9]", written):
        reason = tr(
            "Write numbers without leading zeros or thousands separators.",
            "数の先頭の 0 や、桁区切りのコンマは書かないでください。",
        )
        raise ParseError(reason, text, at)
    if not written[-1].isascii():
        return int(written[:-1] or 0) + Fraction(unicodedata.numeric(written[-1]))
    try:
        number = Fraction("".join(written.split()))
    except ZeroDivisionError:
        raise ParseError(tr("The denominator is 0.", "分母が 0 です。"), text, at) from None
    if not is_dyadic(number):
        raise ParseError(not_dyadic(), text, at)
    return number


def not_dyadic() -> str:
    return tr(
        "No finite game has this value. The denominator must be a power of two, as in 3/4 or 0.375.",
        "この値になる有限のゲームはありません。3/4 や 0.375 のように、分母を 2 の累乗にしてください。",
    )


def read_cells(text: str, allowed: str, reason: str) -> str:
    """A typed board in plain capitals, without the space around it. Any other character is refused with `reason`."""
    start = len(text) - len(text.lstrip())
    cells = [character.translate(_PLAIN).upper() for character in text.strip()]
    for at, cell in enumerate(cells, start):
        if len(cell) != 1 or cell not in allowed:
            raise ParseError(reason, text, at)
    return "".join(cells)

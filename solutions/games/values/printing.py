"""Canonical forms as text. Whatever is printed, `parse` reads back, so the two share their limits."""

from solutions.games.budget import GameError
from solutions.games.language import tr
from solutions.games.values.arithmetic import branch_options
from solutions.games.values.dyadic import Number
from solutions.games.values.forms import Form, bottom_up

MAX_LENGTH = 100_000
MAX_NESTING = 200
MAX_DIGITS = 4000
"""Python refuses to convert integers that are much longer."""

_TOO_MANY_DIGITS = 10**MAX_DIGITS

Written = tuple[str, int]
"""A text, and how deeply its braces nest."""


def write(g: Form) -> str:
    return bottom_up(g, {}, branch_options, _write_from_options)[0]


def write_number(x: Number) -> str:
    if max(abs(x.numerator), x.denominator) >= _TOO_MANY_DIGITS:
        raise _too_long(tr(f"{MAX_DIGITS:,} digits in a number", f"1 つの数につき {MAX_DIGITS:,} 桁"))
    return str(x)


def _write_from_options(g: Form, left: list[Written], right: list[Written]) -> Written:
    if g.leaf:
        return _write_leaf(*g.leaf), 0
    if len(left) == len(right) == 1 and right[0][0] == "-" + left[0][0] and left[0][0].replace("/", "").isdigit():
        return "±" + left[0][0], 0
    nesting = 1 + max(depth for _, depth in left + right)
    if nesting > MAX_NESTING:
        raise _too_long(tr(f"{MAX_NESTING} levels of braces", f"括弧の深さ {MAX_NESTING}"))
    if 1 + sum(len(text) + 1 for text, _ in left + right) > MAX_LENGTH:
        raise _too_long(tr(f"{MAX_LENGTH:,} characters", f"{MAX_LENGTH:,} 文字"))
    lefts, rights = (sorted((text for text, _ in side), key=_reading_order) for side in (left, right))
    return "{" + ",".join(lefts) + "|" + ",".join(rights) + "}", nesting


def _reading_order(text: str) -> tuple[int, bool, str]:
    return len(text), not text[0].isdigit(), text


def _write_leaf(x: Number, ups: int, star: int) -> str:
    number = write_number(x) if x or not (ups or star) else ""
    arrow = "↑" if ups > 0 else "↓"
    arrows = arrow * abs(ups) if abs(ups) <= 3 else f"{'+' if x else ''}{write_number(abs(ups))}·{arrow}"
    stars = "*" * star if star <= 1 else f"*{write_number(star)}"
    # In 4·↑* the star could be read as one of four, so it stands apart.
    return number + arrows + ("+" if abs(ups) > 3 and star else "") + stars


def _too_long(limit: str) -> GameError:
    return GameError(
        tr(
            f"This value is too long to print (the limit is {limit}). Ask for its outcome, mean or temperature.",
            f"この値は長すぎて表示できません（上限は{limit}）。代わりに勝敗、平均値、温度を調べてください。",
        )
    )

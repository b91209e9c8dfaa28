"""What a contestant does with numbers: the operations that formulas are built from."""

import operator
from bisect import bisect
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import gcd, isqrt
from typing import Any

from solutions.games.patterns.helpers import prime_factors
from solutions.games.patterns.terms import Binding, Form

LARGEST_FACTORED = 10**5  # Beyond this, factors take too long to try on every position.


def infix(code: str, sign: str, cost: int, binding: Binding, builtin: Callable[..., Any] | None = None) -> Form:
    return Form(code, sign, sign, cost, binding, Binding.PRODUCT if binding is Binding.SUM else Binding.NAME, builtin)


def call(code: str, sign: str, cost: int, builtin: Callable[..., Any] | None = None) -> Form:
    return Form(code, sign, sign, cost, Binding.NAME, Binding.PHRASE, builtin)


def phrase(code: str, en: str, ja: str, cost: int) -> Form:
    return Form(code, en, ja, cost, Binding.PHRASE, Binding.NAME)


@cache
def _primes() -> list[int]:
    composite = {
        multiple for p in range(2, isqrt(LARGEST_FACTORED) + 1) for multiple in range(p * p, LARGEST_FACTORED + 1, p)
    }
    return [n for n in range(2, LARGEST_FACTORED + 1) if n not in composite]


def _counting_primes(form: Form, bound: Callable[[int], int]) -> Form:
    """The code sieves afresh on each call, which is too slow for a search."""
    return replace(form, builtin=lambda n: bisect(_primes(), bound(n)))


def _floor(code: str, sign: str, cost: int, builtin: Callable[..., Any] | None = None) -> Form:
    return Form(code, sign, sign, cost, Binding.NAME, Binding.NAME, builtin)


@cache
def modulo(m: int) -> Form:
    return infix(f"{{0}} % {m}", f"{{0}} mod {m}", 2 if m <= 4 else 3 if m <= 8 else 4, Binding.OPERATOR)


@cache
def divided(d: int) -> Form:
    return _floor(f"{{0}} // {d}", f"⌊{{0}} / {d}⌋", 2 if d == 2 else 3)


@cache
def divided_up(d: int) -> Form:
    return _floor(f"({{0}} + {d - 1}) // {d}", f"⌈{{0}} / {d}⌉", 3)


@cache
def shifted(c: int) -> Form:
    code, sign = ("+", "+") if c > 0 else ("-", "−")
    return infix(f"{{0}} {code} {abs(c)}", f"{{0}} {sign} {abs(c)}", 1 + abs(c), Binding.SUM)


@cache
def times(c: int) -> Form:
    return infix(f"{c} * {{0}}", f"{c} × {{0}}", c, Binding.PRODUCT)


PLUS = infix("{0} + {1}", "{0} + {1}", 1, Binding.SUM, operator.add)
MINUS = infix("{0} - {1}", "{0} − {1}", 1, Binding.SUM, operator.sub)
XOR = infix("{0} ^ {1}", "{0} xor {1}", 2, Binding.OPERATOR, operator.xor)
DISTANCE = Form("abs({0} - {1})", "|{0} − {1}|", "|{0} − {1}|", 2, Binding.NAME, Binding.PRODUCT)
ABSOLUTE = call("abs({0})", "|{0}|", 1, abs)
SMALLER = call("min({0}, {1})", "min({0}, {1})", 2, lambda a, b: a if a < b else b)
LARGER = call("max({0}, {1})", "max({0}, {1})", 2, lambda a, b: a if a > b else b)
REMAINDER = infix("{0} % {1}", "{0} mod {1}", 2, Binding.OPERATOR, operator.mod)
QUOTIENT = _floor("{0} // {1}", "⌊{0} / {1}⌋", 2, operator.floordiv)
PRODUCT = infix("{0} * {1}", "{0} × {1}", 3, Binding.PRODUCT, operator.mul)
GCD = call("gcd({0}, {1})", "gcd({0}, {1})", 3, gcd)
BIT_AND = infix("{0} & {1}", "{0} AND {1}", 3, Binding.OPERATOR, operator.and_)
BIT_OR = infix("{0} | {1}", "{0} OR {1}", 3, Binding.OPERATOR, operator.or_)

HIGHEST_BIT = phrase("highest_bit({0})", "the highest set bit of {0}", "{0}の最上位ビット", 4)
GOLDEN = _floor("times_golden_ratio({0})", "⌊{0} × (1 + √5) / 2⌋", 3)
BINARY_DIGITS = (
    call("popcount({0})", "popcount({0})", 3),
    phrase("trailing_zeros({0})", "the exponent of 2 in {0}", "{0}が 2 で割れる回数", 2),
    phrase("{0}.bit_length()", "the bit length of {0}", "{0}のビット長", 3),
    phrase("{0} & -{0}", "the lowest set bit of {0}", "{0}の最下位ビット", 3),
    phrase("{0} >> trailing_zeros({0})", "the largest odd divisor of {0}", "{0}の最大の奇数の約数", 3),
    HIGHEST_BIT,
)
FACTORS = (
    phrase(
        "len(prime_factors({0}))",
        "the number of prime factors (with repeats) of {0}",
        "{0}の素因数の個数（重複込み）",
        3,
    ),
    phrase("len(set(prime_factors({0})))", "the number of distinct prime factors of {0}", "{0}の素因数の種類数", 4),
    _counting_primes(phrase("primes_up_to({0})", "the number of primes up to {0}", "{0}以下の素数の個数", 4), int),
    phrase("max(prime_factors({0}), default=1)", "the greatest prime factor of {0}", "{0}の最大の素因数", 4),
    phrase("divisor_count({0})", "the number of divisors of {0}", "{0}の約数の個数", 4),
    phrase("min(prime_factors({0}), default=1)", "the least prime factor of {0}", "{0}の最小の素因数", 4),
    _counting_primes(
        phrase(
            "primes_up_to(min(prime_factors({0}), default=1))",
            "the rank among the primes of the least prime factor of {0}",
            "{0}の最小の素因数が何番目の素数か",
            5,
        ),
        lambda n: min(prime_factors(n), default=1),
    ),
    phrase(
        "reduce(xor, Counter(prime_factors({0})).values(), 0)",
        "the xor of the prime exponents of {0}",
        "{0}の素因数の指数の総 xor",
        5,
    ),
)
SEQUENCES = (
    GOLDEN,
    _floor("isqrt({0})", "⌊√{0}⌋", 4),
    infix("{0} * {0}", "{0}²", 4, Binding.PRODUCT),
    infix("{0} * ({0} + 1)", "{0} × ({0} + 1)", 3, Binding.PRODUCT),
    infix("{0} * ({0} + 1) // 2", "{0} × ({0} + 1) / 2", 4, Binding.PRODUCT),
    phrase("(isqrt(8 * {0} + 1) - 1) // 2", "the largest t with 1 + … + t ≤ {0}", "1 + … + t ≤ {0}となる最大の t", 4),
    phrase("digit_sum({0})", "the digit sum of {0}", "{0}の桁和", 4),
    phrase(
        "min(fibonacci_parts({0}), default=0)", "the least Zeckendorf term of {0}", "{0}のゼッケンドルフ表現の最小項", 5
    ),
)

ON_ANY_NUMBER = (shifted(1), shifted(-1), divided(2), times(2), modulo(2), modulo(3), modulo(4), ABSOLUTE)
ON_AMOUNTS = (*BINARY_DIGITS, *FACTORS, *SEQUENCES, divided(3), divided(4), times(3), *map(modulo, range(5, 13)))

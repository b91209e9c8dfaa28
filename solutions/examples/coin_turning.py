"""Coin-turning games. A rule lists, for a coin, the sets that may be turned with that coin as their last."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import combinations, product
from operator import xor
from typing import Any

from solutions.games import mex

Coin = Any  # a place in a row, or a pair of them
Rule = Callable[[Coin], list[set[Coin]]]


def exactly_two(coin: int) -> list[set[int]]:
    return [{other, coin} for other in range(coin)]


def up_to_three(coin: int) -> list[set[int]]:
    return [{*others, coin} for count in range(3) for others in combinations(range(coin), count)]


def any_run(coin: int) -> list[set[int]]:
    return [set(range(first, coin + 1)) for first in range(coin + 1)]


def moves(rule: Rule, heads: frozenset[Coin]) -> Iterator[frozenset[Coin]]:
    return (heads ^ turned for coin in heads for turned in rule(coin))


@cache
def value(rule: Rule, coin: Coin) -> int:
    """The Grundy number when only this coin shows heads."""
    return mex(total(rule, turned - {coin}) for turned in rule(coin))


def total(rule: Rule, heads: set[Coin]) -> int:
    return reduce(xor, (value(rule, coin) for coin in heads), 0)


def crossed(across: Rule, down: Rule) -> Rule:
    """Choose columns by one rule and rows by the other, and turn the coins where they cross."""
    return lambda coin: [set(product(columns, rows)) for columns in across(coin[0]) for rows in down(coin[1])]

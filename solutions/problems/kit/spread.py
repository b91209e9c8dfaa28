"""Sizes and values for mid-size inputs. No floating point: every platform must draw the same numbers."""

from collections.abc import Iterable
from functools import reduce
from operator import xor
from random import Random


def any_magnitude(rng: Random, low: int, high: int) -> int:
    """A number from `low` to `high`, whose distance from `low` has any number of bits with equal chance."""
    bits = rng.randint(0, (high - low).bit_length())
    return low + rng.randint(2**bits // 2, min(2**bits - 1, high - low))


def ladder(rng: Random, low: int, high: int, count: int) -> list[int]:
    """`count` numbers that rise from `low` to `high` through every order of magnitude."""
    return [low, *sorted(any_magnitude(rng, low, high) for _ in range(count - 2)), high]


def single_bits(low: int, high: int) -> list[int]:
    return [2**bit for bit in range(high.bit_length()) if 2**bit >= low]


def nim_sum(values: Iterable[int]) -> int:
    return reduce(xor, values, 0)


def with_nim_sum(rng: Random, target: int, length: int, low: int, high: int) -> tuple[int, ...]:
    """Random numbers from `low` to `high` whose xor is `target`. The last three steer it, so none need pair up."""
    head = [rng.randint(low, high) for _ in range(length - 3)]
    missing = target ^ nim_sum(head)
    for _ in range(10_000):
        tail = [rng.randint(low, high) for _ in range(length - len(head) - 1)]
        if low <= (last := missing ^ nim_sum(tail)) <= high:
            return *head, *tail, last
    raise ValueError(f"found no {length} numbers from {low} to {high} whose xor is {target}")

"""Sums of games that are lost, or nearly so. In a lost one, a single wrong Grundy number changes the answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from solutions.problems.kit.spread import any_magnitude, nim_sum, single_bits, with_nim_sum

Part = TypeVar("Part")
Heaps = tuple[int, ...]


def cancelling(total: int, top: int) -> list[int]:
    """At most two numbers from 1 to `top` whose xor is `total`, which has no more bits than `top`."""
    if total <= top:
        return [total] if total else []
    highest = 1 << (total.bit_length() - 1)
    return [highest, total ^ highest]


def made_lost(parts: Sequence[Part], value: Callable[[Part], int], worth: Callable[[int], Part]) -> list[Part]:
    """`parts` and at most two more, which bring the xor to 0. `worth` makes a part with a given Grundy number."""
    values = list(map(value, parts))
    return [*parts, *map(worth, cancelling(nim_sum(values), max(values)))]


def with_one_more(parts: Sequence[Part], extra: Part, step: int) -> list[Part]:
    """As `step` counts up, `extra` comes last, first and in the middle in turn."""
    place = (len(parts), 0, len(parts) // 2)[step % 3]
    return [*parts[:place], extra, *parts[place:]]


def close_nim_positions(rng: Random, lengths: Iterable[int], most: int) -> Iterator[Heaps]:
    """For each length from 3, heaps of 1 to `most` stones that are lost, and the same with one heap changed."""
    for step, length in enumerate(lengths):
        top = most if step % 2 else any_magnitude(rng, 7, most)
        *others, last = with_nim_sum(rng, 0, length, 1, top)
        changed = rng.choice([last ^ bit for bit in single_bits(1, top) if 1 <= last ^ bit <= top] or [last - 1])
        yield from (tuple(with_one_more(others, heap, step)) for heap in (last, changed))


def one_bit_positions(rng: Random, most: int) -> Iterator[Heaps]:
    """Heaps whose xor is a single bit, and lost ones that need that bit to cancel."""
    for bit in single_bits(1, most):
        yield (bit,)
        yield with_nim_sum(rng, bit, rng.randint(3, 9), 1, most)
        if bit > 1:
            yield bit, 1, bit + 1

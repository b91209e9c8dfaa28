"""Which of two positions is the smaller."""

from collections.abc import Sized


def size(position: object) -> tuple[int, int]:
    """The total of a position's numbers and string lengths, then how many of them it has."""
    total = count = 0
    parts = [position]
    while parts:
        part = parts.pop()
        if isinstance(part, tuple | frozenset):
            parts += part
        else:
            total += abs(part) if isinstance(part, int) else len(part) if isinstance(part, Sized) else 0
            count += 1
    return total, count

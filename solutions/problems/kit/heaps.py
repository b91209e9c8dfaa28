"""Games played on several heaps at once."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Heap = TypeVar("Heap")


def move_in_one(heaps: tuple[Heap, ...], heap_moves: Callable[[Heap], Iterable[Heap]]) -> Iterator[tuple[Heap, ...]]:
    """Every way to choose one heap and make one move on it."""
    for index, heap in enumerate(heaps):
        for changed in heap_moves(heap):
            yield (*heaps[:index], changed, *heaps[index + 1 :])

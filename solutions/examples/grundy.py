"""The code of the chapter on Grundy numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence


def take(heap: int) -> list[int]:
    """The heaps that one move can leave."""
    return [heap - n for n in (1, 3, 4) if n <= heap]


def sum_moves(heaps: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Choose one heap, and move in it."""
    for i, heap in enumerate(heaps):
        for rest in take(heap):
            yield (*heaps[:i], rest, *heaps[i + 1 :])


def mex(values: Iterable[int]) -> int:
    present = set(values)
    value = 0
    while value in present:
        value += 1
    return value


def grundy_table(moves: Callable[[int], list[int]], top: int) -> list[int]:
    """For 0 to `top`. Every move must lead to a smaller number."""
    g: list[int] = []
    for position in range(top + 1):
        g.append(mex(g[after] for after in moves(position)))
    return g


def winning_moves(heaps: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Pairs of a heap's index and the size to leave it at."""
    g = grundy_table(take, max(heaps))
    total = 0
    for heap in heaps:
        total ^= g[heap]
    for i, heap in enumerate(heaps):
        others = total ^ g[heap]
        yield from ((i, rest) for rest in take(heap) if g[rest] == others)


def place_domino(strip: int) -> list[tuple[int, int]]:
    """The two strips that one move can leave."""
    return [(left, strip - 2 - left) for left in range(strip - 1)]


def split_table(moves: Callable[[int], list[tuple[int, int]]], top: int) -> list[int]:
    g: list[int] = []
    for position in range(top + 1):
        g.append(mex(g[a] ^ g[b] for a, b in moves(position)))
    return g

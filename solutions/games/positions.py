"""Every small position of a kind, the shortest first."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, product
from typing import TypeVar

from solutions.games.budget import GameError, brief
from solutions.games.language import tr

T = TypeVar("T")
Edges = tuple[tuple[int, int], ...]


def _sizes(sizes: Iterable[int] | int, least: int = 0) -> Iterator[int]:
    for size in sizes if isinstance(sizes, Iterable) else [sizes]:
        if not isinstance(size, int) or size < least:
            raise GameError(
                tr(
                    f"A size must be a whole number from {least} up, not {brief(size)}.",
                    f"大きさには {brief(size)} ではなく、{least} 以上の整数を指定してください。",
                )
            )
        yield size


def _items(values: Iterable[T]) -> list[T]:
    if not isinstance(values, Iterable):
        raise GameError(
            tr(
                f"Give the items as a range, a list or a string, such as range(1, 6), not {brief(values)}.",
                f"要素は {brief(values)} ではなく、range(1, 6) のような範囲、リスト、文字列で指定してください。",
            )
        )
    return list(values)


def all_lists(values: Iterable[T], lengths: Iterable[int] | int) -> Iterator[tuple[T, ...]]:
    """Every tuple of `values` with one of these lengths."""
    items = _items(values)
    return (row for length in _sizes(lengths) for row in product(items, repeat=length))


def all_multisets(values: Iterable[T], lengths: Iterable[int] | int) -> Iterator[tuple[T, ...]]:
    """Like `all_lists`, but each collection comes in one order only: that of `values`."""
    items = _items(values)
    return (row for length in _sizes(lengths) for row in combinations_with_replacement(items, length))


def all_sets(values: Iterable[T], lengths: Iterable[int] | int) -> Iterator[tuple[T, ...]]:
    """Like `all_multisets`, but with no item twice."""
    items = _items(values)
    return (row for length in _sizes(lengths) for row in combinations(items, length))


def all_strings(letters: Iterable[str], lengths: Iterable[int] | int) -> Iterator[str]:
    """Every string of `letters` with one of these lengths."""
    return map("".join, all_lists(letters, lengths))


def all_trees(sizes: Iterable[int] | int, *, rooted: bool = False) -> Iterator[Edges]:
    """One tree of each shape with one of these numbers of vertices, as a tuple of edges `(parent, child)`.

    The vertices are 1 to n, and a parent comes before its children. With `rooted`, vertex 1 is the root, and two trees
    also count as different when only their roots differ.
    """
    for size in _sizes(sizes, 1):
        seen = set()
        for edges in _rooted_trees(size):
            if rooted or (shape := _shape(edges)) not in seen:
                yield edges
                if not rooted:
                    seen.add(shape)


def _rooted_trees(size: int) -> Iterator[Edges]:
    """Beyer and Hedetniemi's order: a tree is its depths in preorder, and these run from the path down to the star."""
    depths = list(range(size))
    while True:
        latest: dict[int, int] = {}  # the last vertex met at each depth
        edges = []
        for vertex, depth in enumerate(depths, 1):
            latest[depth] = vertex
            if depth:
                edges.append((latest[depth - 1], vertex))
        yield tuple(edges)
        deep = max((i for i, depth in enumerate(depths) if depth > 1), default=None)
        if deep is None:
            return
        parent = max(i for i in range(deep) if depths[i] == depths[deep] - 1)
        for i in range(deep, size):
            depths[i] = depths[i - (deep - parent)]


def _shape(edges: Edges) -> tuple[str, ...]:
    """What two trees share exactly when they differ only in their numbering: peel the leaves, down to the centre."""
    neighbours: dict[int, set[int]] = {vertex: set() for vertex in range(1, len(edges) + 2)}
    for u, v in edges:
        neighbours[u].add(v)
        neighbours[v].add(u)
    peeled: dict[int, list[str]] = {vertex: [] for vertex in neighbours}
    while len(neighbours) > 2:
        for leaf in [vertex for vertex, near in neighbours.items() if len(near) == 1]:
            (stem,) = neighbours.pop(leaf)
            neighbours[stem].remove(leaf)
            peeled[stem].append(f"({''.join(sorted(peeled[leaf]))})")
    return tuple(sorted("".join(sorted(peeled[centre])) for centre in neighbours))

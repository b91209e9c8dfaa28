"""Idioms that keep a Python program inside a judge's limits."""

from collections.abc import Iterator
from itertools import islice


def read_cases(data: bytes) -> Iterator[list[int]]:
    """Cases of the form "n, then n numbers", after a count of cases."""
    numbers = map(int, data.split())
    for _ in range(next(numbers)):
        yield list(islice(numbers, next(numbers)))


def subtree_sizes(neighbours: list[list[int]], root: int) -> list[int]:
    parent = [-1] * len(neighbours)
    order = [root]
    for vertex in order:  # the list grows as we go: a breadth-first search
        for other in neighbours[vertex]:
            if other != parent[vertex]:
                parent[other] = vertex
                order.append(other)
    size = [1] * len(neighbours)
    for vertex in reversed(order[1:]):  # children come before their parents
        size[parent[vertex]] += size[vertex]
    return size

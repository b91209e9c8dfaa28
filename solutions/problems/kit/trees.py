"""Trees on the vertices 1 to n, given by their edges."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from solutions.problems.kit.reader import Reader

Edges = tuple[tuple[int, int], ...]


def read_tree(reader: Reader, n: int) -> Edges:
    """Read n − 1 lines `u v`. The problem needs limits on `u` and `v`, and a condition called `tree`."""
    leader = list(range(n + 1))

    def find(vertex: int) -> int:
        while leader[vertex] != vertex:
            leader[vertex] = leader[leader[vertex]]
            vertex = leader[vertex]
        return vertex

    edges = []
    for _ in range(n - 1):
        u, v = reader.integer("u"), reader.integer("v")
        reader.require(find(u) != find(v), "tree")
        leader[find(u)] = find(v)
        edges.append((u, v))
    return tuple(edges)


def from_parents(parents: Iterable[int]) -> Edges:
    """The tree in which vertices 2, 3, … have these parents."""
    return tuple((parent, child) for child, parent in enumerate(parents, 2))


def all_trees(n: int) -> Iterator[Edges]:
    """Every tree in which parents precede their children: all shapes, under every choice of vertex 1."""
    return map(from_parents, product(*(range(1, child) for child in range(2, n + 1))))


def path(n: int) -> Edges:
    return from_parents(range(1, n))


def star(n: int) -> Edges:
    return from_parents([1] * (n - 1))


def shuffled(rng: Random, edges: Edges) -> Edges:
    """The same tree, with its edges and every vertex but 1 in a random order."""
    others = range(2, len(edges) + 2)
    label = [0, 1, *rng.sample(others, len(others))]
    renamed = [(label[u], label[v]) if rng.randrange(2) else (label[v], label[u]) for u, v in edges]
    rng.shuffle(renamed)
    return tuple(renamed)


def random_tree(rng: Random, n: int) -> Edges:
    return shuffled(rng, from_parents(rng.randrange(1, child) for child in range(2, n + 1)))

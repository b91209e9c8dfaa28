"""Tree Game, as the statement gives it. A position is the set of edges."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import Edges, random_tree, read_tree
from solutions.problems.kit.writing import lines

Graph = frozenset[tuple[int, int]]


def has_odd_cycle(graph: Graph) -> bool:
    """In a connected graph: can a walk of odd length lead from vertex 1 back to it?"""
    reached, waiting = {(1, 0)}, [(1, 0)]
    for vertex, parity in waiting:
        steps = {(u + v - vertex, 1 - parity) for u, v in graph if vertex in (u, v)}
        waiting += steps - reached
        reached |= steps
    return (1, 1) in reached


def moves(graph: Graph) -> Iterator[Graph]:
    n = max(v for _, v in graph)
    for edge in combinations(range(1, n + 1), 2):
        if edge not in graph and not has_odd_cycle(graph | {edge}):
            yield graph | {edge}


def answer(tree: Edges) -> str:
    return "First" if Solver(moves).wins(frozenset(tree)) else "Second"


def read(reader: Reader) -> Edges:
    return read_tree(reader, reader.integer("N"))


def write(tree: Edges) -> str:
    return lines(len(tree) + 1, *tree)


def smaller_first(tree: Edges) -> Edges:
    return tuple((min(edge), max(edge)) for edge in tree)


def tiny() -> Iterator[Edges]:
    for n in range(2, 8):
        yield from all_shapes(n)


def random_case(rng: Random) -> Edges:
    return smaller_first(random_tree(rng, rng.randint(4, 8)))

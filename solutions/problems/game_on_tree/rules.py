"""Game on Tree, as the statement gives it. A position is the edges that are left."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.trees import Edges, all_trees, random_tree, read_tree
from solutions.problems.kit.writing import lines


def attached(edges: Edges) -> Edges:
    """The edges that are still connected to vertex 1."""
    reached, before = {1}, 0
    while len(reached) > before:
        before = len(reached)
        for u, v in edges:
            if u in reached or v in reached:
                reached |= {u, v}
    return tuple(edge for edge in edges if edge[0] in reached)


def moves(edges: Edges) -> Iterator[Edges]:
    for cut in range(len(edges)):
        yield attached(edges[:cut] + edges[cut + 1 :])


SOLVER = Solver(moves)


def answer(edges: Edges) -> str:
    return "Alice" if SOLVER.wins(edges) else "Bob"


def read(reader: Reader) -> Edges:
    return read_tree(reader, reader.integer("N"))


def write(edges: Edges) -> str:
    return lines(len(edges) + 1, *edges)


def tiny() -> Iterator[Edges]:
    return (tree for n in range(2, 8) for tree in all_trees(n))


def random_case(rng: Random) -> Edges:
    return random_tree(rng, rng.choice([8, 9, 9, 10, 11, 11]))

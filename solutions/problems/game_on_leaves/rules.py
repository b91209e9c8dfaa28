"""Game On Leaves, as the statement gives it. A position is the set of vertices that are left."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.trees import Edges, all_trees, random_tree, read_tree
from solutions.problems.kit.writing import lines

Left = frozenset[int]


class Tree(NamedTuple):
    x: int
    edges: Edges

    def vertices(self) -> Left:
        return frozenset(range(1, len(self.edges) + 2))

    def moves(self, left: Left) -> list[Left]:
        # Whoever deleted x has won, so the other player gets no move.
        if self.x not in left:
            return []
        ends = [end for u, v in self.edges if u in left and v in left for end in (u, v)]
        return [left - {vertex} for vertex in sorted(left) if ends.count(vertex) <= 1]


def first_wins(tree: Tree) -> bool:
    return Solver(tree.moves).wins(tree.vertices())


def answer(tree: Tree) -> str:
    return "Ayush" if first_wins(tree) else "Ashish"


def read(reader: Reader) -> Tree:
    n = reader.integer("n")
    return Tree(reader.integer("x"), read_tree(reader, n))


def write(tree: Tree) -> str:
    return lines((len(tree.edges) + 1, tree.x), *tree.edges)


def tiny() -> Iterator[Tree]:
    return (Tree(x, edges) for n in range(1, 7) for edges in all_trees(n) for x in range(1, n + 1))


def random_case(rng: Random) -> Tree:
    edges = random_tree(rng, rng.randint(7, 12))
    # An end of a random edge is a leaf less often than a random vertex is.
    return Tree(rng.choice(rng.choice(edges)), edges)

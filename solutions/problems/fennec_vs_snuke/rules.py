"""Fennec VS. Snuke, as the statement gives it. A position is the mover's vertices, then the opponent's."""

from collections.abc import Iterator
from functools import partial
from random import Random

from solutions.games import Solver
from solutions.problems.kit.growth import swapped
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.trees import Edges, all_trees, random_tree, read_tree
from solutions.problems.kit.writing import lines

Position = tuple[frozenset[int], frozenset[int]]


def opening(edges: Edges) -> Position:
    return frozenset({1}), frozenset({len(edges) + 1})


def moves(edges: Edges, position: Position) -> Iterator[Position]:
    mine, theirs = position
    touched = {vertex for edge in edges if not mine.isdisjoint(edge) for vertex in edge}
    for vertex in sorted(touched - mine - theirs):
        yield theirs, mine | {vertex}


def answer(edges: Edges) -> str:
    return "Fennec" if Solver(partial(moves, edges)).wins(opening(edges)) else "Snuke"


def read(reader: Reader) -> Edges:
    return read_tree(reader, reader.integer("N"))


def write(edges: Edges) -> str:
    return lines(len(edges) + 1, *edges)


def tiny() -> Iterator[Edges]:
    """Every shape of up to six vertices, with the two players anywhere."""
    return iter({swapped(tree, v, n): None for n in range(2, 7) for tree in all_trees(n) for v in range(2, n + 1)})


def random_case(rng: Random) -> Edges:
    return random_tree(rng, rng.randint(7, 11))

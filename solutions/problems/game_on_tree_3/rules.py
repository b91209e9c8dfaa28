"""Game on Tree 3, as the statement gives it."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

from solutions.games import ScoreSolver
from solutions.problems.kit.distances import distances_from, neighbours_of
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.trees import Edges, all_trees, random_tree, read_tree
from solutions.problems.kit.writing import lines

Position = tuple[int, tuple[int, ...], str]  # the token, the numbers of the vertices from 2 on, and what comes next


class Numbered(NamedTuple):
    numbers: tuple[int, ...]
    edges: Edges


def children_of(edges: Edges) -> dict[int, list[int]]:
    depth = distances_from(1, edges)
    return {v: [c for c in around if depth[c] > depth[v]] for v, around in neighbours_of(edges).items()}


def moves(children: dict[int, list[int]], position: Position) -> Iterator[tuple[int, Position]]:
    """Each move with the points that it gives the mover."""
    token, numbers, phase = position
    if phase == "erase":
        for erased in {(*numbers[:i], 0, *numbers[i + 1 :]): None for i in range(len(numbers))}:
            yield 0, (token, erased, "move")
    elif phase == "move":
        for child in children[token]:
            yield numbers[child - 2], (child, (), "over")
            if children[child]:
                yield 0, (child, numbers, "erase")


def score(tree: Numbered) -> int:
    return -ScoreSolver(partial(moves, children_of(tree.edges))).score((1, tree.numbers, "erase"))


def answer(tree: Numbered) -> str:
    return str(score(tree))


def read(reader: Reader) -> Numbered:
    n = reader.integer("N")
    return Numbered(reader.integers("A_i", n - 1), read_tree(reader, n))


def write(tree: Numbered) -> str:
    return lines(len(tree.edges) + 1, tree.numbers, *tree.edges)


def tiny() -> Iterator[Numbered]:
    for n in range(2, 6):
        for edges, numbers in product(all_trees(n), product((1, 2), repeat=n - 1)):
            yield Numbered(numbers, edges)


def random_case(rng: Random) -> Numbered:
    n = rng.randint(6, 8)
    return Numbered(random_list(rng, n - 1, 1, 9), random_tree(rng, n))

"""Tree Game's larger inputs: both parities of both colours, deep and shallow trees, and the longest games."""

from collections.abc import Iterator
from random import Random

from solutions.problems.bipartite_tree_game.rules import smaller_first
from solutions.problems.kit.trees import Edges, from_parents, path, random_tree, shuffled, star

MOST = 100


def double_star(rng: Random, white: int, black: int) -> Edges:
    """A tree with this many vertices of each colour."""
    return smaller_first(shuffled(rng, from_parents([1] * black + [2] * (white - 1))))


def mid_size(rng: Random) -> Iterator[Edges]:
    yield star(MOST)
    yield tuple((leaf, MOST) for leaf in range(1, MOST))
    for white, black in (2, 98), (97, 2), (3, 65), (12, 12), (13, 13):
        yield double_star(rng, white, black)
    for n in (12, 17, 22, 33):
        yield smaller_first(shuffled(rng, path(n)))
        yield smaller_first(random_tree(rng, n))


LARGEST = {
    "path": lambda rng: smaller_first(shuffled(rng, path(MOST))),
    "double_star": lambda rng: double_star(rng, 49, 51),
    "random": lambda rng: smaller_first(random_tree(rng, MOST)),
}

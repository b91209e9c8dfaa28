"""Black and White Tree's larger inputs. Hanging a path of two vertices on a tree never changes its winner.

So each tree is a small core that decides, hidden among many such pairs.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.black_and_white_tree.rules import grown_in_twos
from solutions.problems.kit.growth import GROWTHS, swapped
from solutions.problems.kit.spread import ladder
from solutions.problems.kit.trees import Edges, from_parents, path, shuffled, star

SIZE = 10**5
# A core is the parents of the vertices 2, 3, …
ONE_VERTEX: list[int] = []
ONE_EDGE = [1]
THREE_ODD_LEGS = [1, 1, 1, 2, 5, 3, 7]


def two_forks(neck: int) -> list[int]:
    """A path of 2 × `neck` vertices with two odd legs at each end. It has equal sides, and no twin leaves."""
    end = 2 * neck
    return [*range(1, end), 1, 1, end, end, end + 1, end + 5, end + 3, end + 7]


def around(rng: Random, core: list[int], n: int, growth: str) -> Edges:
    """The core, with pairs hung on it until there are n vertices, or n − 1."""
    parents = list(core)
    for vertex in range(len(core) + 2, n, 2):
        parents += [GROWTHS[growth](rng, vertex), vertex]
    return from_parents(parents)


def renumbered(rng: Random, edges: Edges) -> Edges:
    """Any vertex may become vertex 1, so the core can lie far from where a search begins."""
    return swapped(shuffled(rng, edges), 1, rng.randint(1, len(edges) + 1))


def mid_size(rng: Random) -> Iterator[Edges]:
    for step, (n, growth) in enumerate(zip(ladder(rng, 12, 4000, 35), cycle(GROWTHS))):
        unmatched = [two_forks(1), two_forks(n // 6), THREE_ODD_LEGS, ONE_VERTEX][step % 4]
        for core in (ONE_EDGE, unmatched):
            tree = around(rng, core, n, growth)
            yield rng.choice((tree, tree[::-1])) if step % 3 == 0 else renumbered(rng, tree)


LARGEST = {
    "even_path": lambda rng: shuffled(rng, path(SIZE)),
    "odd_path": lambda rng: shuffled(rng, path(SIZE - 1)),
    "star": lambda rng: shuffled(rng, star(SIZE)),
    "grown_in_twos": lambda rng: grown_in_twos(rng, SIZE),
    "spider": lambda rng: shuffled(rng, around(rng, ONE_EDGE, SIZE, "star")),
    "buried_forks": lambda rng: shuffled(rng, around(rng, two_forks(1), SIZE, "seven_legs")),
}

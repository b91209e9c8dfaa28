"""Game on Tree 3's larger inputs. With random numbers the top levels decide, so many have their large numbers deep down."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.game_on_tree_3.rules import Numbered
from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.kit.trees import Edges, from_parents, path, shuffled, star

SIZE, TOP = 2 * 10**5, 10**9


def rising(rng: Random, edges: Edges) -> Numbered:
    """Deeper vertices have larger numbers."""
    by_depth = list(distances_from(1, edges))[1:]
    number = dict(zip(by_depth, sorted(random_list(rng, len(edges), 1, TOP)), strict=True))
    return Numbered(tuple(number[vertex] for vertex in sorted(number)), edges)


def broom(handle: int, bristles: int) -> Numbered:
    """Aoki erases one bristle for each vertex of the handle, the root included."""
    edges = from_parents([*range(1, handle), *[handle] * bristles])
    return Numbered((*[1] * (handle - 1), *range(TOP - bristles + 1, TOP + 1)), edges)


def mid_size(rng: Random) -> Iterator[Numbered]:
    for step, (n, growth) in enumerate(zip(ladder(rng, 9, 2000, 28), cycle(GROWTHS))):
        edges = shuffled(rng, from_parents(grown(rng, n, growth)))
        yield (
            rising(rng, edges) if step % 3 else Numbered(random_list(rng, n - 1, 1, any_magnitude(rng, 2, TOP)), edges)
        )
    for handle in 2, 12, 1100:
        yield from (broom(handle, handle + extra) for extra in (0, 1, 5))
    yield from (broom(1, 1500), Numbered((TOP,) * 49, path(50)), Numbered((TOP, TOP), star(3)))


LARGEST = {
    "star": lambda rng: broom(1, SIZE - 1),
    "broom": lambda rng: broom(SIZE // 2 - 10, SIZE // 2 + 10),
    "random_tree": lambda rng: rising(rng, shuffled(rng, from_parents(grown(rng, SIZE, "bushy")))),
}

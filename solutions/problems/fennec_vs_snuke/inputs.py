"""Fennec VS. Snuke's larger inputs. The territories are nearly equal, so that one miscounted vertex decides."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from random import Random

from solutions.problems.kit.growth import GROWTHS, swapped
from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.kit.trees import Edges, path, shuffled

SIZE = 10**5


def divided(rng: Random, hers: int, his: int, between: int, growth: str) -> Edges:
    """Territories of these sizes, whose starts are `between` edges apart."""
    route = list(range(1, between + 2))
    edges, border = list(pairwise(route)), between // 2 + 1
    # Each side grows from the border, where a wrong tie-break costs most.
    for side, size in (route[:border][::-1], hers), (route[border:], his):
        while len(side) < size:
            edges.append((side[GROWTHS[growth](rng, len(side) + 1) - 1], len(edges) + 2))
            side.append(len(edges) + 1)
    n = hers + his
    label = [0, 1, *rng.sample(range(2, n + 1), n - 1)]
    rng.shuffle(edges)
    renamed = tuple((label[u], label[v]) if rng.randrange(2) else (label[v], label[u]) for u, v in edges)
    return swapped(renamed, label[route[-1]], n)


def mid_size(rng: Random) -> Iterator[Edges]:
    for half, growth in zip(ladder(rng, 6, 2500, 24), cycle(GROWTHS)):
        for lead in 0, 1:
            yield divided(rng, half + lead, half, any_magnitude(rng, 1, half), growth)
    for lead in 0, 1, -1, 2:
        yield divided(rng, 1500 + lead, 1500, 4, "star")
    yield from (shuffled(rng, path(n)) for n in (50, 51, 2000))


LARGEST = {
    "path": lambda rng: divided(rng, SIZE // 2, SIZE // 2, SIZE - 1, "path"),
    "two_stars": lambda rng: divided(rng, SIZE // 2, SIZE // 2, 3, "star"),
    "random_tree": lambda rng: divided(rng, SIZE // 2, SIZE // 2 - 1, 40, "bushy"),
}

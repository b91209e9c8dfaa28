"""Ways to grow a large tree. Each picks the parent of a new vertex from the vertices before it."""

from collections.abc import Callable
from random import Random

from solutions.problems.kit.trees import Edges

Growth = Callable[[Random, int], int]

GROWTHS: dict[str, Growth] = {
    "bushy": lambda rng, vertex: rng.randrange(1, vertex),
    "deep": lambda rng, vertex: max(1, vertex - rng.randint(1, 4)),
    "binary": lambda rng, vertex: vertex // 2,
    "path": lambda rng, vertex: vertex - 1,
    "few_hubs": lambda rng, vertex: rng.randrange(1, min(vertex, 6)),
    "seven_legs": lambda rng, vertex: max(1, vertex - 7),
    "star": lambda rng, vertex: 1,
}


def grown(rng: Random, n: int, growth: str) -> list[int]:
    """The parents of the vertices 2 to n."""
    return [GROWTHS[growth](rng, vertex) for vertex in range(2, n + 1)]


def swapped(edges: Edges, one: int, other: int) -> Edges:
    """The same tree, in which two vertices have traded their numbers."""
    trade = {one: other, other: one}
    return tuple((trade.get(u, u), trade.get(v, v)) for u, v in edges)

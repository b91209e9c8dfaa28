"""Keep Graph Disconnected's larger inputs: every parity of N, of M and of the two sides, on several shapes."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solutions.problems.keep_graph_disconnected.rules import Graph, pairs
from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import ladder
from solutions.problems.kit.trees import path

MOST = 10**5


def with_sides(rng: Random, n: int, first: int, last: int, growth: str, cycle: bool = False) -> Graph:
    """A forest whose trees at 1 and at n have these sizes. `cycle` adds one more edge inside the first."""
    inner = rng.sample(range(2, n), n - 2)
    free = inner[first + last - 2 :]
    cut = rng.randint(0, len(free))
    groups = [[1, *inner[: first - 1]], [*inner[first - 1 : first + last - 2], n], free[:cut]]
    edges = [
        (group[parent - 1], group[child])
        for group in groups
        for child, parent in enumerate(grown(rng, len(group), growth), 1)
    ]
    if cycle:
        edges.append(next(pair for pair in pairs(groups[0][:3]) if pair not in edges))
    rng.shuffle(edges)
    return Graph(n, tuple(rng.choice([(u, v), (v, u)]) for u, v in edges))


def clique_and_a_lone_vertex(n: int) -> Graph:
    return Graph(n, tuple(pairs(range(1, n))))


def path_in_order(n: int, length: int) -> Graph:
    """Makes a deep chain in a union-find that does not join by size."""
    return Graph(n, path(length))


def mid_size(rng: Random) -> Iterator[Graph]:
    yield from (path_in_order(2500, length) for length in (2400, 2401))
    yield from (Graph(n, ()) for n in (*range(6, 22), 2**16 + 2))
    yield from map(clique_and_a_lone_vertex, range(8, 12))
    for step, size in enumerate(ladder(rng, 14, 400, 14)):
        for extra_n, extra_first, extra_last, cycle in product(range(2), repeat=4):
            first, last = 2 * rng.randint(2, size // 5), 2 * rng.randint(1, size // 5)
            growth = list(GROWTHS)[step % len(GROWTHS)]
            yield with_sides(rng, size + extra_n, first + extra_first, last - extra_last, growth, bool(cycle))
    for cycle, extra in product((False, True), range(2)):
        yield with_sides(rng, 2400, 1200 + extra, 1100 + extra, "deep", cycle)


LARGEST = {
    "long_paths": lambda rng: [with_sides(rng, MOST, MOST // 2, MOST // 2, "path"), path_in_order(MOST, MOST - 2)],
    "bushy_and_star": lambda rng: [
        with_sides(rng, MOST, 70_001, 20_001, "bushy"),
        with_sides(rng, MOST, 70_000, 20_000, "star"),
    ],
    "dense_and_empty": lambda rng: [clique_and_a_lone_vertex(448), Graph(MOST, ()), Graph(MOST - 450, ())],
    "many_cases": lambda rng: [Graph(2, ())] * MOST,
}

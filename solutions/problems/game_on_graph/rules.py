"""Game on Graph, as the statement gives it. A position is the token's vertex and whose turn it is."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations, permutations, product
from math import inf
from random import Random
from typing import NamedTuple

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


class Graph(NamedTuple):
    n: int
    start: int
    edges: tuple[tuple[int, int, int], ...]

    def moves(self, vertex: int) -> list[tuple[int, int]]:
        return [(cost, b) for a, b, cost in self.edges if a == vertex]


def timed_game(graph: Graph) -> Callable[[int, bool, int], float]:
    """The cost to come, if a game that is not over after `left` more moves counts as endless."""

    @cache
    def value(vertex: int, min_moves: bool, left: int) -> float:
        options = graph.moves(vertex)
        if not options:
            return 0
        if left == 0:
            return inf
        choose = min if min_moves else max
        return choose(cost + value(b, not min_moves, left - 1) for cost, b in options)

    return value


def answer(graph: Graph) -> str:
    # Min gains nothing by letting one of the 2N positions come back, since no cost is negative.
    total = timed_game(graph)(graph.start, True, 2 * graph.n)
    return "INFINITY" if total == inf else str(total)


def read(reader: Reader) -> Graph:
    n, m, start = reader.integer("N"), reader.integer("M"), reader.integer("v")
    costs: dict[tuple[int, int], int] = {}
    for _ in range(m):
        a, b = reader.integer("A_i"), reader.integer("B_i")
        reader.require(a != b, "no_loop")
        reader.require((a, b) not in costs, "distinct")
        costs[a, b] = reader.integer("C_i")
    return Graph(n, start, tuple((a, b, cost) for (a, b), cost in costs.items()))


def write(graph: Graph) -> str:
    return lines((graph.n, len(graph.edges), graph.start), *graph.edges)


def tiny() -> Iterator[Graph]:
    """From vertex 1, with costs 0 and 1: all graphs of up to three vertices, and those of four with up to three edges."""
    for n in range(1, 5):
        for m in range(7 if n < 4 else 4):
            for pairs, costs in product(combinations(permutations(range(1, n + 1), 2), m), product((0, 1), repeat=m)):
                yield Graph(n, 1, tuple((a, b, cost) for (a, b), cost in zip(pairs, costs, strict=True)))


def random_case(rng: Random) -> Graph:
    """The last vertex has no way out. Most edges lead towards it, or few games would end."""
    n, dearest = rng.randint(4, 10), rng.choice((1, 9, 10**9))
    pairs = [(a, b) for a, b in permutations(range(1, n + 1), 2) if a < n and rng.random() < (0.5 if a < b else 0.25)]
    return scrambled(rng, n, pairs, dearest)


def scrambled(rng: Random, n: int, pairs: Iterable[tuple[int, int]], dearest: int = 10**9) -> Graph:
    """The game from vertex 1, with random costs, and with its vertices and edges in a random order."""
    label = [0, *rng.sample(range(1, n + 1), n)]
    edges = [(label[a], label[b], rng.randint(0, dearest)) for a, b in pairs]
    rng.shuffle(edges)
    return Graph(n, label[1], tuple(edges))

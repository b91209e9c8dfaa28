"""Christmas Game, as the statement gives it. A position is the number of tokens on each vertex."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.growth import grown
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import Edges, from_parents, read_tree, shuffled
from solutions.problems.kit.writing import lines

Tokens = tuple[int, ...]


class Presents(NamedTuple):
    k: int
    edges: Edges
    tokens: Tokens


def moves_on(edges: Edges, k: int, root: int) -> Callable[[Tokens], Iterator[Tokens]]:
    depth = distances_from(root, edges)
    parent = dict((u, v) if depth[u] > depth[v] else (v, u) for u, v in edges)
    target = {vertex: vertex for vertex in depth if depth[vertex] >= k}
    for _ in range(k):
        target = {vertex: parent[above] for vertex, above in target.items()}

    def moves(tokens: Tokens) -> Iterator[Tokens]:
        for vertex, above in target.items():
            for moved in range(1, tokens[vertex - 1] + 1):
                after = list(tokens)
                after[vertex - 1] -= moved
                after[above - 1] += moved
                yield tuple(after)

    return moves


@cache
def solver(edges: Edges, k: int, root: int) -> Solver[Tokens]:
    return Solver(moves_on(edges, k, root))


def answer(game: Presents) -> str:
    roots = range(1, len(game.tokens) + 1)
    return " ".join(str(int(solver(game.edges, game.k, root).wins(game.tokens))) for root in roots)


def read(reader: Reader) -> Presents:
    n = reader.integer("n")
    return Presents(reader.integer("k"), read_tree(reader, n), reader.integers("a_i", n))


def write(game: Presents) -> str:
    return lines((len(game.tokens), game.k), *game.edges, game.tokens)


def tiny() -> Iterator[Presents]:
    for n, most in (3, 3), (4, 2), (5, 1):
        for k, edges, tokens in product((1, 2), all_shapes(n), product(range(most + 1), repeat=n)):
            yield Presents(k, edges, tokens)


def random_case(rng: Random) -> Presents:
    n = rng.randint(6, 8)
    places = [rng.randrange(n) for _ in range(rng.randint(2, 4))]
    edges = shuffled(rng, from_parents(grown(rng, n, rng.choice(["deep", "path"]))))
    return Presents(rng.randint(1, 3), edges, tuple(map(places.count, range(n))))

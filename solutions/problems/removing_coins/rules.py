"""Removing Coins, as the statement gives it. A position is the set of vertices that hold a coin or more."""

from collections.abc import Callable, Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.growth import grown
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.trees import Edges, all_trees, from_parents, read_tree, shuffled
from solutions.problems.kit.writing import lines

Coins = frozenset[int]


def opening(edges: Edges) -> Coins:
    return frozenset(range(1, len(edges) + 2))


def steps_towards(chosen: int, edges: Edges) -> dict[int, int]:
    """For every other vertex, its neighbour on the way to `chosen`."""
    distance = distances_from(chosen, edges) if edges else {}
    return dict((u, v) if distance[u] > distance[v] else (v, u) for u, v in edges)


def moves_on(edges: Edges) -> Callable[[Coins], list[Coins]]:
    """One move for each vertex with a coin, in rising order."""
    step = {chosen: steps_towards(chosen, edges) for chosen in opening(edges)}
    return lambda coins: [frozenset(step[chosen][v] for v in coins - {chosen}) for chosen in sorted(coins)]


def first_wins(edges: Edges) -> bool:
    return Solver(moves_on(edges)).wins(opening(edges))


def answer(edges: Edges) -> str:
    return "First" if first_wins(edges) else "Second"


def read(reader: Reader) -> Edges:
    return read_tree(reader, reader.integer("N"))


def write(edges: Edges) -> str:
    return lines(len(edges) + 1, *edges)


def tiny() -> Iterator[Edges]:
    return (tree for n in range(1, 7) for tree in all_trees(n))


def random_case(rng: Random) -> Edges:
    return shuffled(rng, from_parents(grown(rng, rng.randint(7, 13), rng.choice(["bushy", "deep"]))))

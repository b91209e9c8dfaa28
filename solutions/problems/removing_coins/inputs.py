"""Removing Coins' larger inputs. A longest path is extended until the second player wins, and then by one more."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.kit.distances import diameter, distances_from
from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import ladder
from solutions.problems.kit.trees import Edges, from_parents, path, shuffled

SIZE = 2 * 10**5


def extended(parents: list[int], remainder: int) -> Edges:
    """Bring the diameter, in edges, to this remainder modulo 3."""
    edges = from_parents(parents)
    *_, end = distances_from(1, edges)
    tail = [end, len(parents) + 2][: (remainder - diameter(edges)) % 3]
    return from_parents(parents + tail)


def last_door(n: int) -> Edges:
    """Only the hub's last edge leads further than one step."""
    return from_parents([*[1] * (n - 3), n - 2, n - 1])


def mid_size(rng: Random) -> Iterator[Edges]:
    for step, (n, growth) in enumerate(zip(ladder(rng, 14, 2500, 21), cycle(GROWTHS))):
        parents = grown(rng, n, growth)
        yield from (shuffled(rng, extended(parents, remainder)) for remainder in (1, 2 * (step % 2)))
    yield from (last_door(20), last_door(1500), path(1502))


LARGEST = {
    "path": lambda rng: path(SIZE),
    "hub": lambda rng: last_door(SIZE),
    "random_tree": lambda rng: shuffled(rng, extended(grown(rng, SIZE - 2, "bushy"), 1)),
}

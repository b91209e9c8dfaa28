"""Tree Tag's larger inputs. In most, one of Bob's three conditions just holds or just fails."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.kit.distances import diameter, distances_from
from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import ladder
from solutions.problems.kit.trees import Edges, from_parents, path, shuffled
from solutions.problems.tree_tag.rules import Tag, random_case

SIZE = 10**5


def near_the_limits(edges: Edges) -> Iterator[Tag]:
    distance = distances_from(1, edges)
    at = {far: vertex for vertex, far in distance.items()}
    jump, farthest = max(1, (diameter(edges) - 1) // 2), at[max(at)]
    yield Tag(1, farthest, jump, 2 * jump + 1, edges)
    yield Tag(1, farthest, jump, 2 * jump, edges)
    yield Tag(1, at[jump], jump, len(edges), edges)
    yield Tag(1, farthest, jump + 1, len(edges), edges)


def last_door(n: int) -> Tag:
    """Alice is on a hub, and only its last edge leads further than one step."""
    return Tag(1, n, 1, 3, from_parents([*[1] * (n - 2), n - 1]))


def folded_path(n: int) -> Edges:
    """Its ends are the two highest numbers."""
    return from_parents([1, *range(1, n - 1)])


def mid_size(rng: Random) -> Iterator[Tag]:
    for n, growth in zip(ladder(rng, 12, 1500, 21), cycle(GROWTHS)):
        yield from near_the_limits(shuffled(rng, from_parents(grown(rng, n, growth))))
    yield from map(last_door, (20, 1500))
    yield from near_the_limits(path(1200))


LARGEST = {
    "path": lambda rng: [Tag(SIZE, SIZE - 1, SIZE // 2 - 1, SIZE - 1, folded_path(SIZE))],
    "hub": lambda rng: [last_door(SIZE)],
    "deep_tree": lambda rng: [next(near_the_limits(shuffled(rng, from_parents(grown(rng, SIZE, "deep")))))],
    "many_cases": lambda rng: [random_case(rng) for _ in range(SIZE // 11)],
}

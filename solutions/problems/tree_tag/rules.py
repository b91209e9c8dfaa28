"""Tree Tag, as the statement gives it."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.growth import grown
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import Edges, from_parents, read_tree, shuffled
from solutions.problems.kit.writing import lines


class Tag(NamedTuple):
    alice: int
    bob: int
    her_jump: int
    his_jump: int
    edges: Edges


@cache
def within(edges: Edges, jump: int) -> dict[int, set[int]]:
    vertices = range(1, len(edges) + 2)
    return {u: {v for v, distance in distances_from(u, edges).items() if distance <= jump} for u in vertices}


@cache
def doomed(edges: Edges, her_jump: int, his_jump: int) -> dict[int, set[int]]:
    """For each vertex of Alice's, on her turn: the vertices from which Bob is caught in the end."""
    hers, his = within(edges, her_jump), within(edges, his_jump)
    lost = hers
    while True:
        more = {a: lost[a] | {b for b in his if any(his[b] <= lost[to] for to in hers[a])} for a in hers}
        if more == lost:
            return lost
        lost = more


def alice_wins(tag: Tag) -> bool:
    return tag.bob in doomed(tag.edges, tag.her_jump, tag.his_jump)[tag.alice]


def answer(tag: Tag) -> str:
    return "Alice" if alice_wins(tag) else "Bob"


def read(reader: Reader) -> Tag:
    n, alice, bob = reader.integer("n"), reader.integer("a"), reader.integer("b")
    reader.require(alice != bob, "apart")
    return Tag(alice, bob, reader.integer("d_A"), reader.integer("d_B"), read_tree(reader, n))


def write(tag: Tag) -> str:
    return lines((len(tag.edges) + 1, *tag[:4]), *tag.edges)


def tiny() -> Iterator[Tag]:
    for n in range(2, 6):
        for tree, (a, b), hers, his in product(
            all_shapes(n), permutations(range(1, n + 1), 2), range(1, n), range(1, n)
        ):
            yield Tag(a, b, hers, his, tree)


def random_case(rng: Random) -> Tag:
    n, her_jump = rng.randint(7, 11), rng.choice([1, 1, 2, 2, 3])
    alice, bob = rng.sample(range(1, n + 1), 2)
    edges = shuffled(rng, from_parents(grown(rng, n, rng.choice(["bushy", "deep", "path"]))))
    return Tag(alice, bob, her_jump, min(n - 1, 2 * her_jump + rng.randint(0, 2)), edges)

"""Game on Tree's larger inputs. Nearly any slip makes a value of 0 into another, so many trees are steered to 0."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import ladder, single_bits
from solutions.problems.kit.trees import Edges, from_parents, path, shuffled, star

SIZE = 10**5


def value(parents: list[int]) -> int:
    grundy = [0] * (len(parents) + 2)
    for parent, child in reversed(from_parents(parents)):
        grundy[parent] ^= grundy[child] + 1
    return grundy[1]


def steered(rng: Random, parents: list[int], target: int) -> list[int]:
    """Add one branch to the root that brings the value to `target`: a stem, with twigs here and there."""
    parents, tip, missing = list(parents), 1, value(parents) ^ target
    while missing:
        parents.append(tip)
        tip, missing = len(parents) + 1, missing - 1
        if missing and rng.random() < 0.1:
            length = rng.randint(1, 3)
            parents += [tip, *range(tip + 1, tip + length)]
            missing ^= length
    return parents


def filled(parents: list[int], hub: int) -> Edges:
    """Bring the tree up to the largest size with pairs of leaves on `hub`, which cancel."""
    return from_parents(parents + [hub] * ((SIZE - 1 - len(parents)) // 2 * 2))


def largest_lost(rng: Random, n: int, growth: str) -> Edges:
    return shuffled(rng, filled(steered(rng, grown(rng, n, growth), 0), hub=1))


def long_branches(rng: Random, longest: int) -> Edges:
    """Three branches with different values, which cancel only all together."""
    two = steered(rng, grown(rng, longest, "path"), longest // 12)
    return shuffled(rng, from_parents(steered(rng, two, 0)))


def mid_size(rng: Random) -> Iterator[Edges]:
    for step, (n, growth) in enumerate(zip(ladder(rng, 12, 3000, 35), cycle(GROWTHS))):
        parents = grown(rng, n, growth)
        lost = from_parents(steered(rng, parents, 0))
        yield shuffled(rng, lost) if step % 4 else lost
        if step % 2:  # An odd value shows in the number of edges, so take an even one.
            yield shuffled(rng, from_parents(steered(rng, parents, 2 * rng.randint(1, 3))))
    yield from (long_branches(rng, longest) for longest in (80, 300, 1500))
    yield from (star(leaves + 1) for leaves in (257, 2049))  # the last leaf decides
    for bit in single_bits(1, 2**12):
        yield shuffled(rng, from_parents(steered(rng, grown(rng, 20, "bushy"), bit)))


LARGEST = {
    "path": lambda rng: shuffled(rng, path(SIZE)),
    "star": lambda rng: shuffled(rng, star(SIZE - 1)),
    "random_tree": lambda rng: largest_lost(rng, SIZE - 500, "bushy"),
    "long_branches": lambda rng: long_branches(rng, 2 * SIZE // 5),
    "crowded_root": lambda rng: largest_lost(rng, SIZE // 20, "deep"),
    # Its value is 2^16, the highest bit that can occur.
    "long_stem_in_order": lambda rng: filled(steered(rng, grown(rng, 1000, "bushy"), 2**16), hub=500),
}

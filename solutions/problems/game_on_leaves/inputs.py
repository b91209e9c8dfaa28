"""Game On Leaves' larger inputs. The parity of n and one edge at x, more or fewer, decide."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.game_on_leaves.rules import Tree
from solutions.problems.kit.growth import GROWTHS, grown, swapped
from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.kit.trees import from_parents, path, shuffled, star

SIZE = 1000


def with_degree(rng: Random, n: int, degree: int, growth: str) -> Tree:
    """The edges at x come first, last or anywhere, and x is 1, n or any vertex."""
    # The vertices 2 to degree + 1 hang on vertex 1, and the rest grow on them.
    below = [parent + 1 for parent in grown(rng, n - 1, growth)[degree - 1 :]]
    edges = shuffled(rng, from_parents([1] * degree + below))
    side = rng.choice((-1, 0, 1))
    x = rng.choice((1, n, rng.randint(1, n), rng.randint(1, n)))
    return Tree(x, swapped(tuple(sorted(edges, key=lambda edge: side * (1 in edge))), 1, x))


def mid_size(rng: Random) -> Iterator[Tree]:
    for n, growth in zip(ladder(rng, 13, SIZE - 1, 45), cycle(GROWTHS)):
        odd = n | 1
        yield from (with_degree(rng, odd, degree, growth) for degree in (1, 2, any_magnitude(rng, 3, odd - 1)))
        yield with_degree(rng, odd + 1, any_magnitude(rng, 1, odd), growth)
    # Degrees that a byte would take for 0, 1 or a negative number.
    yield from (with_degree(rng, SIZE - 1, degree, "bushy") for degree in (128, 256, 257, 512, 513))


LARGEST = {
    "paths": lambda rng: [Tree(1 + 111 * case, path(SIZE - 1 + case % 2)) for case in range(10)],
    "stars": lambda rng: [Tree(1 + case % 3, star(SIZE - case % 2)) for case in range(10)],
    "random_trees": lambda rng: [with_degree(rng, SIZE - case % 2, 1 + case % 3, "bushy") for case in range(10)],
}

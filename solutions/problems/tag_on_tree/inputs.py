"""Playing Tag on Tree's larger inputs. Many have a long branch that the runner only just reaches, or only just misses."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from solutions.problems.kit.growth import GROWTHS, grown
from solutions.problems.kit.spread import ladder
from solutions.problems.kit.trees import from_parents, path, shuffled
from solutions.problems.tag_on_tree.rules import Tag

SIZE = 10**5


def anywhere(rng: Random, n: int, growth: str) -> Tag:
    runner, chaser = rng.sample(range(1, n + 1), 2)
    return Tag(runner, chaser, shuffled(rng, from_parents(grown(rng, n, growth))))


def junction(his: int, hers: int, branch: int) -> Tag:
    """The players stand at the ends of a path, at these distances from where a branch leaves it."""
    runner = hers + his + 1
    return Tag(runner, 1, from_parents([*range(1, runner), hers + 1, *range(runner + 1, runner + branch)]))


def last_door(n: int) -> Tag:
    """The runner is on a hub, and only its last edge leads further than one step."""
    return Tag(1, 2, from_parents([*[1] * (n - 2), n - 1]))


def mid_size(rng: Random) -> Iterator[Tag]:
    for n, growth in zip(ladder(rng, 15, 3000, 28), cycle(GROWTHS)):
        yield anywhere(rng, n, growth)
    for his in ladder(rng, 2, 700, 6):
        yield from (junction(his, his + lead, 2 * his + 3) for lead in (-1, 0, 1))
    yield from map(last_door, (20, 1500))


LARGEST = {
    "path": lambda rng: Tag(2, 1, path(SIZE)),
    "hub": lambda rng: last_door(SIZE),
    "tied_race": lambda rng: junction(SIZE // 5, SIZE // 5, 3 * SIZE // 5 - 1),
    "deep_tree": lambda rng: anywhere(rng, SIZE, "deep"),
}

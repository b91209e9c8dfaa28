"""Playing Tag on Tree, as the statement gives it."""

from collections.abc import Iterator
from functools import cache
from itertools import count, permutations
from random import Random
from typing import NamedTuple

from solutions.problems.kit.distances import neighbours_of
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.kit.trees import Edges, random_tree, read_tree
from solutions.problems.kit.writing import lines


class Tag(NamedTuple):
    runner: int
    chaser: int
    edges: Edges


def chaser_moves(tag: Tag) -> int:
    around = neighbours_of(tag.edges)

    @cache
    def ends(runner: int, chaser: int, left: int) -> bool:
        """The runner is to move. Can the chaser end the game with `left` moves or fewer?"""
        return runner == chaser or all(
            step == chaser or (left > 0 and any(ends(step, reply, left - 1) for reply in around[chaser]))
            for step in around[runner]
        )

    return next(left for left in count() if ends(tag.runner, tag.chaser, left))


def answer(tag: Tag) -> str:
    return str(chaser_moves(tag))


def read(reader: Reader) -> Tag:
    n, runner, chaser = reader.integer("N"), reader.integer("r"), reader.integer("c")
    reader.require(runner != chaser, "apart")
    return Tag(runner, chaser, read_tree(reader, n))


def write(tag: Tag) -> str:
    return lines((len(tag.edges) + 1, tag.runner, tag.chaser), *tag.edges)


def tiny() -> Iterator[Tag]:
    for n in range(2, 8):
        for tree in all_shapes(n):
            yield from (Tag(runner, chaser, tree) for runner, chaser in permutations(range(1, n + 1), 2))


def random_case(rng: Random) -> Tag:
    n = rng.randint(8, 14)
    runner, chaser = rng.sample(range(1, n + 1), 2)
    return Tag(runner, chaser, random_tree(rng, n))

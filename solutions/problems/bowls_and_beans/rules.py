"""Bowls and Beans, as the statement gives it. A position is the number of beans in each bowl, from bowl 0."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Beans = tuple[int, ...]
Reaches = tuple[int, ...]  # of the bowls 1, 2, ...
Bowls = tuple[tuple[int, int], ...]  # the input's lines: a reach and a number of beans


def moves(reaches: Reaches, beans: Beans) -> Iterator[Beans]:
    for source, reach in enumerate(reaches, 1):
        if beans[source]:
            for target in range(source - reach, source):
                after = list(beans)
                after[source] -= 1
                after[target] += 1
                yield tuple(after)


@lru_cache(maxsize=64)
def solver(reaches: Reaches) -> Solver[Beans]:
    return Solver(partial(moves, reaches))


def answer(bowls: Bowls) -> str:
    reaches, beans = zip(*bowls, strict=True)
    return "First" if solver(reaches).wins((0, *beans)) else "Second"


def read(reader: Reader) -> Bowls:
    bowls = []
    for i in range(1, reader.integer("N")):
        reader.bind("i", i)
        bowls.append((reader.integer("C_i"), reader.integer("A_i")))
    reader.require(any(beans for _, beans in bowls), "some_bean")
    return tuple(bowls)


def write(bowls: Bowls) -> str:
    return lines(len(bowls) + 1, *bowls)


def tiny() -> Iterator[Bowls]:
    for n in range(2, 6):
        for bowls in product(*(product(range(1, i + 1), range(4)) for i in range(1, n))):
            if 1 <= sum(beans for _, beans in bowls) <= 3:
                yield bowls


def random_case(rng: Random) -> Bowls:
    numbers = range(1, rng.randint(6, 11))
    beans = rng.choices(numbers, k=rng.randint(2, 4))
    return tuple((rng.randint(1, i), beans.count(i)) for i in numbers)

"""Procrastination, as the statement gives it. A tower is its colours from the bottom up."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists, all_multisets
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Towers = tuple[str, ...]
Case = tuple[Towers, Towers]
Position = tuple[Towers, str]
"""The towers, and the colour of the player to move."""


def moves(position: Position) -> Iterator[Position]:
    towers, colour = position
    for after in move_in_one(towers, lambda tower: [tower[:i] for i, cube in enumerate(tower) if cube == colour]):
        yield after, "B" if colour == "W" else "W"


SOLVER = Solver(moves)


@cache
def good_for_white(towers: Towers) -> bool:
    standing = tuple(sorted(filter(None, towers)))
    return SOLVER.wins((standing, "W")) and not SOLVER.wins((standing, "B"))


@cache
def towers_up_to(height: int) -> list[str]:
    return ["".join(cubes) for cubes in all_lists("WB", range(height + 1))]


def answer(case: Case) -> str:
    first, second = case
    # There is no end to the fourth towers. Those that have no more cubes than the larger group are tried.
    fourths = towers_up_to(max(len("".join(group)) for group in case))
    holds = all(good_for_white((*first, tower)) for tower in fourths if good_for_white((*second, tower)))
    return "Yes" if holds else "No"


def read_group(reader: Reader) -> Towers:
    return tuple("".join(reader.word("c", "WB", 1) for _ in range(height)) for height in reader.integers("n_i", 3))


def read(reader: Reader) -> Case:
    return read_group(reader), read_group(reader)


def write(case: Case) -> str:
    return "".join(lines(map(len, group), *map(list, group)) for group in case)


def tiny() -> Iterator[Case]:
    groups = [group[::-1] for group in all_multisets(towers_up_to(3), [3]) if len("".join(group)) <= 3]
    return product(groups, groups)


def random_group(rng: Random) -> Towers:
    towers = ["", "", ""]
    for _ in range(rng.randint(3, 5)):
        towers[rng.choice([0, 0, 1, 2])] += rng.choice("WB")
    return tuple(towers)


def random_case(rng: Random) -> Case:
    return random_group(rng), random_group(rng)

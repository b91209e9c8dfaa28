"""No Passage, as the statement gives it. The brute force asks what can be forced in 1, 2, 3, ... rounds."""

from collections.abc import Iterator
from itertools import combinations, count, product
from random import Random

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cell = tuple[int, int]
Case = tuple[int, int, tuple[Cell, ...]]
Position = tuple[Cell, str]
"""The piece's cell, and the banned direction. That is empty while Aoki is to choose."""

DIRECTIONS = {"↑": (-1, 0), "↓": (1, 0), "←": (0, -1), "→": (0, 1)}


def cells(height: int, width: int) -> list[Cell]:
    return list(product(range(1, height + 1), range(1, width + 1)))


def step(case: Case, cell: Cell, direction: str) -> Cell:
    height, width, _ = case
    row, column = cell[0] + DIRECTIONS[direction][0], cell[1] + DIRECTIONS[direction][1]
    return (row, column) if 1 <= row <= height and 1 <= column <= width else cell


def moves(case: Case, position: Position) -> Iterator[tuple[int, Position]]:
    """Each with the rounds that it costs."""
    cell, banned = position
    if banned:
        yield from ((1, (step(case, cell, way), "")) for way in DIRECTIONS if way != banned)
    elif cell not in case[2]:
        yield from ((0, (cell, ban)) for ban in DIRECTIONS)


def rounds_needed(case: Case) -> dict[Cell, int]:
    """For each cell from which a goal can be forced."""
    height, width, goals = case
    steps = {cell: {way: step(case, cell, way) for way in DIRECTIONS} for cell in cells(height, width)}
    needed = dict.fromkeys(goals, 0)
    for rounds in count(1):
        # Whatever is banned, another direction must lead to a cell that needs fewer rounds.
        forced = [
            cell
            for cell, to in steps.items()
            if cell not in needed and all(any(to[way] in needed for way in to if way != ban) for ban in to)
        ]
        if not forced:
            break
        needed |= dict.fromkeys(forced, rounds)
    return needed


def answer(case: Case) -> str:
    return str(sum(rounds_needed(case).values()))


def read(reader: Reader) -> Case:
    height, width, goal_count = map(reader.integer, "HWK")
    goals = tuple((reader.integer("R_i"), reader.integer("C_i")) for _ in range(goal_count))
    reader.require(len(set(goals)) == goal_count, "distinct")
    return height, width, goals


def write(case: Case) -> str:
    height, width, goals = case
    return lines((height, width, len(goals)), *goals)


def tiny() -> Iterator[Case]:
    for height, width in product([2, 3], repeat=2):
        for goal_count in range(1, height * width + 1):
            yield from ((height, width, goals) for goals in combinations(cells(height, width), goal_count))


def random_case(rng: Random) -> Case:
    height, width = rng.randint(2, 6), rng.randint(3, 6)
    return height, width, tuple(rng.sample(cells(height, width), rng.randint(2, height + width)))

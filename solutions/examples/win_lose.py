"""A token on one-way roads, and a pile of stones from which the same amount may not be taken twice running."""

from solutions.games.drawing import Figure
from solutions.problems.kit.boards import graph
from solutions.problems.kit.solved import solved_graph

ROADS = {"A": "BC", "B": "DE", "C": "DF", "D": "EF", "E": "F", "F": "G", "G": ""}
PLACES = {
    "A": (0, 0.8),
    "B": (0.8, 0),
    "C": (0.8, 1.6),
    "D": (1.7, 0.8),
    "E": (2.6, 0),
    "F": (2.6, 1.6),
    "G": (3.6, 1.6),
}


def roads(town: str) -> list[str]:
    return list(ROADS[town])


def road_map() -> Figure:
    return graph(ROADS, [(town, to) for town in ROADS for to in roads(town)], places=PLACES, tokens={"A": "shared"})


def solved_map() -> Figure:
    return solved_graph(PLACES, roads, {town: town for town in ROADS})


def no_repeat(position: tuple[int, int]) -> list[tuple[int, int]]:
    stones, last = position
    allowed = [take for take in (1, 2, 3) if take != last and take <= stones]
    return [(stones - take, take) for take in allowed]


def fill_table(most: int) -> dict[tuple[int, int], bool]:
    wins: dict[tuple[int, int], bool] = {}
    for stones in range(most + 1):  # Every move leads to fewer stones.
        for last in range(4):
            options = no_repeat((stones, last))
            wins[stones, last] = any(not wins[after] for after in options)
    return wins

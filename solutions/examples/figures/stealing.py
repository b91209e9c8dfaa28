"""The figure of the chapter on strategy stealing."""

from solutions.examples.stealing import erase
from solutions.games import Solver
from solutions.games.cells import label
from solutions.games.drawing import Figure, Point
from solutions.problems.kit.boards import graph


def name(numbers: frozenset[int]) -> str:
    return " ".join(map(str, sorted(numbers)))


def shared_moves() -> Figure:
    full = frozenset({1, 2, 3, 4})
    waited, wins = full - {1}, Solver(erase).wins
    places: dict[frozenset[int], Point] = {full: (0.2, 0), waited: (1.8, 0)}
    places |= {after: (column, 1.7) for column, after in enumerate(erase(waited))}
    return graph(
        map(name, places),
        [(name(before), name(after)) for before in (full, waited) for after in erase(before)],
        places={name(position): place for position, place in places.items()},
        marks={name(position): label(wins(position)) for position in places},
        fills={name(position): "win" if wins(position) else "lose" for position in places},
    )

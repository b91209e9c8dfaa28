"""A whole small game as a figure."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from solutions.games import Solver
from solutions.games.cells import label
from solutions.games.drawing import Colour, Figure, Point
from solutions.problems.kit.boards import graph

P = TypeVar("P", bound=Hashable)


def solved_graph(places: Mapping[P, Point], moves: Callable[[P], Iterable[P]], names: Mapping[P, str]) -> Figure:
    """Each position at its (column, row), marked as winning or losing. Moves are arrows, and winning ones are thick."""
    wins = Solver(moves).wins
    arrows = [(position, after) for position in places for after in moves(position)]
    fills: dict[object, Colour] = {names[position]: "win" if wins(position) else "lose" for position in places}
    fills |= {(names[position], names[after]): "second" for position, after in arrows if not wins(after)}
    return graph(
        [names[position] for position in places],
        [(names[position], names[after]) for position, after in arrows],
        places={names[position]: place for position, place in places.items()},
        marks={names[position]: label(wins(position)) for position in places},
        fills=fills,
    )

"""The figure of the chapter on parity."""

from solutions.examples.parity import Row, inversions, swaps
from solutions.games.drawing import Figure, Point
from solutions.problems.kit.boards import graph


def swap_game() -> Figure:
    """All of the swap game on three cards, with each row's number of inversions."""
    places: dict[Row, Point] = {
        (3, 2, 1): (1.2, 0),
        (2, 3, 1): (0, 0.8),
        (3, 1, 2): (2.4, 0.8),
        (2, 1, 3): (0, 2),
        (1, 3, 2): (2.4, 2),
        (1, 2, 3): (1.2, 2.8),
    }
    name = {row: " ".join(map(str, row)) for row in places}
    return graph(
        name.values(),
        [(name[row], name[after]) for row in places for after in swaps(row)],
        places={name[row]: place for row, place in places.items()},
        marks={name[row]: len(inversions(row)) for row in places},
        fills={name[row]: "win" if len(inversions(row)) % 2 else "lose" for row in places},
    )

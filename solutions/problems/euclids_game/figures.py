from solutions.games.cells import label
from solutions.games.drawing import Figure
from solutions.problems.euclids_game.rules import SOLVER, moves
from solutions.problems.kit.boards import graph


def two_ways_in() -> Figure:
    places = {(5, 12): (0, 0), (5, 7): (1, 1), (5, 2): (2, 0)}
    return graph(
        map(str, places),
        [(str(pair), str(after)) for pair in places for after in moves(pair) if after in places],
        places={str(pair): place for pair, place in places.items()},
        marks={str(pair): label(SOLVER.wins(pair)) for pair in places},
        fills={str(pair): "win" if SOLVER.wins(pair) else "lose" for pair in places},
    )

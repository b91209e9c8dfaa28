from solutions.games import Solver
from solutions.games.cells import label
from solutions.games.drawing import Figure
from solutions.problems.kit.boards import graph
from solutions.problems.stick_game.rules import Sticks


def passing_on() -> Figure:
    """The table at the moment when the second losing position has marked its winners."""
    game = Sticks(6, (1, 4))
    wins, cells = Solver(game.moves).wins, range(game.n + 1)
    losing = [sticks for sticks in cells if not wins(sticks)][:2]
    known = [*losing, *(sticks + amount for sticks in losing for amount in game.amounts)]
    return graph(
        cells,
        [(sticks, sticks + amount) for sticks in losing for amount in game.amounts],
        places={sticks: (0.72 * sticks, 0) for sticks in cells},
        marks={sticks: label(wins(sticks)) for sticks in known},
        fills={sticks: "win" if wins(sticks) else "lose" for sticks in known},
    )

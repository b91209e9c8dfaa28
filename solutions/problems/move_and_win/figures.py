from functools import partial

from solutions.games import CyclicSolver
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.problems.kit.boards import Token, grid
from solutions.problems.move_and_win.rules import Position, moves

N = 6


def best_play() -> Figure:
    """One row for each turn of a game in which the winner hurries and the loser delays."""
    solver = CyclicSolver(partial(moves, N))
    game: list[Position] = [(1, 5, "Alice")]
    while best := solver.best_moves(game[-1]):
        game.append(best[0])
    tokens: dict[tuple[int, int], Token] = {}
    for row, (a, b, _) in enumerate(game):
        tokens[row, a - 1], tokens[row, b - 1] = "first", "second"
    return grid(
        [[{a: "A", b: "B"}.get(square, ".") for square in range(1, N + 1)] for a, b, _ in game],
        row_labels=[tr(f"{turn}, gap {b - a - 1}", f"{turn} の番・間 {b - a - 1}") for a, b, turn in game],
        cell=32,
        tokens=tokens,
        description=tr("The squares of A and B, turn by turn: ", "各手番での A と B の位置：")
        + ", ".join(str((a, b)) for a, b, _ in game),
    )

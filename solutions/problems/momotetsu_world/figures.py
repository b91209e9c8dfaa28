from functools import partial
from itertools import pairwise

from solutions.games import ScoreSolver
from solutions.games.language import tr
from solutions.problems.kit.boards import Board, grid
from solutions.problems.momotetsu_world.rules import moves

GRID = ("+--+", "+-+-", "+-++")


def leads() -> Board:
    solver = ScoreSolver(partial(moves, GRID))
    values = {(i, j): solver.score((i, j)) for i, row in enumerate(GRID) for j in range(len(row))}
    path = [(0, 0)]
    while best := solver.best_moves(path[-1]):
        path.append(best[0][1])
    return grid(
        [row.replace("-", "−") for row in GRID],
        row_labels=range(len(GRID)),
        column_labels=range(len(GRID[0])),
        cell=64,
        marks={cell: str(value).replace("-", "−") for cell, value in values.items()},
        arrows=list(pairwise(path)),
        description=tr(
            f"Each cell's lead: {values}. Best play: {path}.", f"各マスの値：{values}。最善の進行：{path}。"
        ),
    )

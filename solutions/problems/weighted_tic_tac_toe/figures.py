from solutions.games.drawing import Figure
from solutions.problems.weighted_tic_tac_toe.board import draw


def forced_block() -> Figure:
    return draw((-1, 0, 0, 0, 0, 0, 0, 0, 0), ".TT.A....")

from solutions.problems.interval_game_2.board import SHOWCASE, draw
from solutions.problems.kit.boards import Board


def one_move() -> Board:
    return draw(SHOWCASE, frozenset({SHOWCASE.index((3, 5))}))

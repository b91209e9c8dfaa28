from solutions.problems.game_on_graph.board import EXAMPLE, TRIANGLE, draw
from solutions.problems.kit.boards import Board


def example() -> Board:
    return draw(EXAMPLE, TRIANGLE, EXAMPLE.start)

from solutions.games import Solver, show, tabulate
from solutions.problems.nim_game_1.rules import moves

wins = Solver(moves).wins


def losing_third(pair: tuple[int, int]) -> int:
    third = 0
    while wins((*pair, third)):
        third += 1
    return third


show(tabulate(losing_third, range(8), range(8), names=("a", "b"), plain=True))

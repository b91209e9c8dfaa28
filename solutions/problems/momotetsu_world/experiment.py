from solutions.games import Outcome, show, tabulate
from solutions.problems.momotetsu_world.rules import Standing, outcome

grid = ("+--+", "+-+-", "+-++")


def result(case: tuple[int, tuple[int, int]]) -> Outcome:
    ahead, cell = case
    return outcome(grid, Standing(cell, mover=ahead, opponent=0))


cells = [(i, j) for i in range(3) for j in range(4)]
show(tabulate(result, range(-4, 5), cells, names=("d", "(i, j)")))

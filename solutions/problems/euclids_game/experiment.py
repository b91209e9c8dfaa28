from solutions.games import show, tabulate
from solutions.problems.euclids_game.rules import SOLVER, moves

numbers = range(1, 15)
show(tabulate(SOLVER.wins, numbers, numbers, names=("a", "b"), moves=moves))

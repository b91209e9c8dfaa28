from solutions.games import show, tabulate
from solutions.problems.nim_game_2.rules import SOLVER, moves

show(tabulate(SOLVER.wins, range(10), range(10), names=("a", "b"), moves=moves))

from solutions.games import Solver, show, tabulate
from solutions.problems.john.rules import moves

for misere in (False, True):
    wins = Solver(moves, misere=misere).wins
    show(f"{misere=}", tabulate(wins, range(6), range(6), names=("A₁", "A₂"), moves=moves))

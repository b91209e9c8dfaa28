from solutions.games import Solver, show, tabulate
from solutions.problems.harlequin.rules import moves

wins = Solver(moves).wins
show(tabulate(wins, range(9), range(9), names=("a₁", "a₂"), moves=moves))

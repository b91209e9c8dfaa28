from solutions.games import Solver, show, tabulate
from solutions.problems.yet_another_number_game.rules import moves

wins = Solver(moves).wins
show(tabulate(wins, range(14), range(14), names=("a₁", "a₂"), moves=moves))

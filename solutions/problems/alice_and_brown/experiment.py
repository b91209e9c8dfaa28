from solutions.games import Solver, show, tabulate
from solutions.problems.alice_and_brown.rules import moves

wins = Solver(moves).wins
show(tabulate(wins, range(11), range(11), names=("X", "Y"), moves=moves))

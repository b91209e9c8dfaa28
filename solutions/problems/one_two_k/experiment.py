from solutions.games import Solver, show, tabulate
from solutions.problems.one_two_k.rules import moves

wins = Solver(moves).wins
show(tabulate(wins, range(15), range(3, 12), names=("n", "k"), moves=moves))

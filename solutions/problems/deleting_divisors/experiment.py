from solutions.games import Solver, show, tabulate
from solutions.problems.deleting_divisors.rules import moves

wins = Solver(moves).wins
show(tabulate(wins, range(1, 41), names="n", moves=moves))

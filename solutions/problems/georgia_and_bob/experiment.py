from solutions.games import Solver, show, tabulate
from solutions.problems.georgia_and_bob.rules import moves

wins = Solver(moves).wins
cells = range(1, 10)
show(tabulate(wins, cells, cells, names=("a", "b"), where=lambda p: p[0] < p[1], moves=moves))

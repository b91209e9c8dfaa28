from solutions.games import Solver, show, tabulate
from solutions.problems.vs_atcoder.rules import pile_moves

grundy = Solver(pile_moves).grundy
show(tabulate(grundy, range(6), range(14), names=("w", "b"), moves=pile_moves))

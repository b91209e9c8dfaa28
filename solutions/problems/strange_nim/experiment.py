from solutions.games import Solver, show, tabulate
from solutions.problems.strange_nim.rules import pile_moves

grundy = Solver(pile_moves).grundy
K = 3
show(tabulate(lambda at: grundy((at[1] * K + at[0], K)), range(K), range(10), names=("x % K", "x // K")))

from solutions.games import Solver, show, tabulate
from solutions.problems.constrained_nim_2.rules import Take

take = Take(least=3, most=7)
grundy = Solver(take.from_pile).grundy
show(tabulate(grundy, range(40), names="x", moves=take.from_pile))

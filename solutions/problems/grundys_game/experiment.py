from solutions.games import SplitSolver, show, tabulate
from solutions.problems.grundys_game.rules import splits

show(tabulate(SplitSolver(splits).grundy, range(60), names="n"))

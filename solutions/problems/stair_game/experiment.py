from solutions.games import Solver, show, tabulate
from solutions.problems.stair_game.rules import moves

wins = Solver(moves).wins
show(tabulate(lambda pair: wins((0, *pair)), range(6), range(6), names=("p₂", "p₃")))

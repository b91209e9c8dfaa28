from solutions.games import Solver, show, tabulate
from solutions.problems.cutting_game.rules import moves, turned

search = Solver(moves)
show(tabulate(lambda sheet: search.wins((turned(sheet),)), range(2, 12), range(1, 4), names=("W", "H")))

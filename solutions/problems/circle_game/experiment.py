from solutions.games import Solver, show, tabulate
from solutions.problems.circle_game.rules import Circle

circle = Circle(d=8, k=1)
grundy = Solver(circle.moves).grundy
show(tabulate(grundy, range(9), range(9), where=circle.holds, moves=circle.moves, y_up=True))

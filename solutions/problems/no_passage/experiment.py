from solutions.games import show
from solutions.problems.kit.boards import grid
from solutions.problems.no_passage.rules import rounds_needed

goals = ((1, 1), (1, 3), (2, 2), (3, 4), (5, 6))
needed = rounds_needed((5, 6, goals))
rows = [[needed.get((row, column), "∞") for column in range(1, 7)] for row in range(1, 6)]
show(grid(rows, fills={(row - 1, column - 1): "mark" for row, column in goals}))

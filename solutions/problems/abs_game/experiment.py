from solutions.games import Rows, show
from solutions.problems.abs_game.rules import Position, moves, score

stacks = [(20, 9, 4, 2, 5), (1, 30, 12, 2, 5), (20, 9, 4, 12, 5), (8, 1, 6, 20, 9), (8, 1, 6, 7, 16)]
rows = [[" ".join(map(str, stack)), *map(score, moves(Position(5, 6, stack)))] for stack in stacks]
show(Rows(["a", 1, 2, 3, 4, 5], rows))

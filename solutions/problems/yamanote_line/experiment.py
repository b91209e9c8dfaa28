from solutions.games import Solver
from solutions.problems.yamanote_line.rules import moves, start

solver = Solver(moves)
for n in range(1, 5):
    numbers = start(n)
    good = [min(numbers - left) for left in solver.winning_moves(numbers)]
    print(f"N={n}:", *good)

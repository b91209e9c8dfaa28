from solutions.problems.funny_game.rules import SOLVER

for n in range(3, 10):
    after_alice = "." + "o" * (n - 1)
    print(after_alice, "->", *SOLVER.winning_moves(after_alice))

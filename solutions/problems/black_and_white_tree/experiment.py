from solutions.games import Rows, show
from solutions.problems.black_and_white_tree.rules import answer
from solutions.problems.kit.shapes import all_shapes

rows = []
for n in range(2, 9):
    winners = [answer(tree) for tree in all_shapes(n)]
    rows.append([n, winners.count("First"), winners.count("Second")])
show(Rows(["N", "First", "Second"], rows))

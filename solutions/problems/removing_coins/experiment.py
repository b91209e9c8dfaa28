from collections import Counter

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.kit.distances import diameter
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.removing_coins.rules import first_wins

seen = Counter((diameter(tree) + 1, first_wins(tree)) for n in range(2, 9) for tree in all_shapes(n))
header = ["L", tr("First wins", "先手の勝ち"), tr("Second wins", "後手の勝ち")]
show(Rows(header, [(length, seen[length, True], seen[length, False]) for length in range(2, 9)]))

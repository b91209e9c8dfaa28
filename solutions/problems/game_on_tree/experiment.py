from collections import Counter

from solutions.games import Rows, show
from solutions.games.language import tr
from solutions.problems.game_on_tree.rules import SOLVER
from solutions.problems.kit.trees import all_trees

seen: Counter[tuple[int, int]] = Counter()
for n in range(1, 7):
    for tree in all_trees(n):
        on_a_stem = ((1, 2), *((u + 1, v + 1) for u, v in tree))
        seen[SOLVER.grundy(tree), SOLVER.grundy(on_a_stem)] += 1

header = [tr("The tree", "元の木"), tr("With a stem", "幹を足した木"), tr("Trees", "木の個数")]
show(Rows(header, [(*values, count) for values, count in sorted(seen.items())]))

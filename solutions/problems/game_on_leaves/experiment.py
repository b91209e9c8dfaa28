from collections import defaultdict

from solutions.games import show, tabulate
from solutions.games.language import tr
from solutions.problems.game_on_leaves.rules import Tree, first_wins
from solutions.problems.kit.trees import all_trees

results = defaultdict(set)
for n in range(1, 8):
    for edges in all_trees(n):
        degree = sum(1 in edge for edge in edges)
        results[n, degree].add(first_wins(Tree(x=1, edges=edges)))

table = tabulate(
    lambda cell: "?" if len(results[cell]) > 1 else True in results[cell],
    range(1, 8),
    range(7),
    names=("n", tr("degree", "次数")),
    where=lambda cell: cell in results,
)
show(table)

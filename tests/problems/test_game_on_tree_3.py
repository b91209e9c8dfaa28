from itertools import combinations

from solutions.problems.game_on_tree_3.figures import WORKED, debts
from solutions.problems.game_on_tree_3.rules import Numbered, score
from solutions.problems.kit.trees import all_trees


def test_the_worked_tree():
    assert score(WORKED) == 5
    assert (debts(WORKED, 5)[1], debts(WORKED, 6)[1]) == (1, 0)


def test_the_debt_is_the_fewest_erasures_that_aoki_needs_in_advance():
    for edges in all_trees(5):
        fewest = min(
            size
            for size in range(5)
            for erased in combinations(range(4), size)
            if size == 4 or score(Numbered(tuple(int(i not in erased) for i in range(4)), edges)) == 0
        )
        assert debts(Numbered((1,) * 4, edges), 1)[1] == fewest

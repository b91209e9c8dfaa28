from functools import partial

from solutions.games import Solver
from solutions.problems.fennec_vs_snuke import figures, rules
from solutions.problems.kit.distances import distances_from


def test_the_worked_tree_is_won_only_by_claiming_3():
    search = Solver(partial(rules.moves, figures.WORKED))
    assert [mine for _, mine in search.winning_moves(rules.opening(figures.WORKED))] == [{1, 3}]


def test_a_step_towards_snuke_never_throws_away_a_win():
    for tree in rules.tiny():
        search, start = Solver(partial(rules.moves, tree)), rules.opening(tree)
        to_snuke = distances_from(len(tree) + 1, tree)
        if search.wins(start) and to_snuke[1] > 1:
            assert any(to_snuke[max(mine)] < to_snuke[1] for _, mine in search.winning_moves(start))

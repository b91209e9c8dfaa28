from solutions.problems.game_on_tree import figures, rules
from solutions.problems.kit.trees import path


def test_a_stem_adds_one_and_the_value_has_the_parity_of_the_edges():
    for tree in rules.tiny():
        value = rules.SOLVER.grundy(tree)
        assert rules.SOLVER.grundy(((1, 2), *((u + 1, v + 1) for u, v in tree))) == value + 1
        assert value % 2 == len(tree) % 2


def test_the_worked_tree_is_won_by_cutting_6_10():
    assert rules.SOLVER.grundy(figures.WORKED) == 5
    assert not rules.SOLVER.wins(tuple(edge for edge in figures.WORKED if edge != (6, 10)))


def test_variation_in_which_only_a_leaf_may_be_cut():
    def leaf_moves(edges):
        return [after for after in rules.moves(edges) if len(after) == len(edges) - 1]

    search = rules.Solver(leaf_moves)
    assert all(search.wins(tree) == (len(tree) % 2 == 1) for tree in rules.tiny())


def test_the_root_matters():
    assert rules.answer(path(3)) == "Alice"
    assert rules.answer(((2, 1), (1, 3))) == "Bob"

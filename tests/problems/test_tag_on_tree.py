from solutions.problems.kit.trees import path
from solutions.problems.tag_on_tree.figures import FORK
from solutions.problems.tag_on_tree.rules import Tag, chaser_moves


def test_on_a_path_only_the_chasers_start_matters():
    for chaser in range(1, 8):
        assert {chaser_moves(Tag(runner, chaser, path(8))) for runner in range(chaser + 1, 9)} == {7 - chaser}


def test_the_starts_of_the_figure():
    assert [chaser_moves(Tag(runner, 1, FORK)) for runner in (4, 7, 8)] == [3, 2, 2]

from random import Random

from solutions.problems.kit.shapes import all_shapes, shape
from solutions.problems.kit.trees import random_tree


def test_the_numbers_of_unlabelled_trees():
    assert [len(all_shapes(n)) for n in range(1, 10)] == [1, 1, 1, 2, 3, 6, 11, 23, 47]


def test_a_tree_has_one_of_the_shapes_however_it_is_numbered():
    rng = Random(0)
    assert {shape(random_tree(rng, 6)) for _ in range(500)} == set(map(shape, all_shapes(6)))

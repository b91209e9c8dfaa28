from solutions.problems.kit.distances import diameter, distances_from
from solutions.problems.kit.trees import all_trees


def test_distances_take_the_short_way_round():
    ring = ((1, 2), (2, 3), (3, 4), (4, 5), (5, 1))
    assert distances_from(2, ring) == {2: 0, 1: 1, 3: 1, 4: 2, 5: 2}


def test_the_diameter_is_the_greatest_distance():
    for tree in all_trees(6):
        assert diameter(tree) == max(max(distances_from(v, tree).values()) for v in range(1, 7))

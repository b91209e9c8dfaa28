from solutions.problems.kit.distances import distances_from
from solutions.problems.kit.shapes import all_shapes
from solutions.problems.removing_coins.figures import WORKED
from solutions.problems.removing_coins.rules import moves_on, opening


def longest(edges, coins):
    return 1 + max(distances_from(u, edges)[v] for u in coins for v in coins)


def test_a_move_shortens_the_longest_path_by_one_or_by_two():
    for edges in (tree for n in range(3, 8) for tree in all_shapes(n)):
        before = longest(edges, opening(edges))
        assert {before - longest(edges, after) for after in moves_on(edges)(opening(edges))} == {1, 2}


def test_the_moves_of_the_figure():
    after = moves_on(WORKED)(opening(WORKED))
    assert (after[2], after[0], after[5]) == ({2, 3, 4}, {1, 2, 3, 4}, {2, 3, 4, 6})
    assert longest(WORKED, after[5]) == 3

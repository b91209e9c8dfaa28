from solutions.problems.game_on_leaves.rules import Tree
from solutions.problems.kit.trees import all_trees


def test_a_safe_move_exists_from_four_vertices_on_and_not_at_three():
    for n in range(3, 8):
        for edges in all_trees(n):
            tree = Tree(1, edges)
            neighbours = {child for parent, child in edges if parent == tree.x}
            if len(neighbours) >= 2:
                assert any(len(neighbours & left) >= 2 for left in tree.moves(tree.vertices())) == (n >= 4)

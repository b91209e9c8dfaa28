from solutions.problems.kit.trees import path
from solutions.problems.tree_tag.rules import Tag, alice_wins


def test_on_a_long_path_bob_needs_more_than_twice_her_jump():
    for hers in range(1, 6):
        for his in range(1, 10):
            assert alice_wins(Tag(1, 10, hers, his, path(10))) == (his <= 2 * hers)


def test_the_worked_path():
    assert not alice_wins(Tag(1, 6, 2, 5, path(6)))
    assert alice_wins(Tag(1, 6, 2, 4, path(6)))

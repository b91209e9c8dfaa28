from itertools import combinations, permutations

from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.problems.black_and_white_tree import rules
from solutions.problems.black_and_white_tree.figures import LINE, SPIDER
from solutions.problems.kit.shapes import all_shapes, shape


def test_twin_leaves_first_fails_on_the_tree_of_the_figure():
    program = OwnProgram(load("black_and_white_tree").attempts["twin_leaves"])
    trees = (tree for n in range(2, 9) for tree in all_shapes(n))
    assert [shape(tree) for tree in trees if program.run(rules.write(tree)) != rules.answer(tree)] == [shape(SPIDER)]


def test_in_the_figure_any_other_reply_loses_on_the_next_move():
    def painted(order):
        return "".join("WB"[order.index(v) % 2] if v in order else "." for v in range(1, 9))

    def surrounded(order):
        return bool(rules.safe_whites(SPIDER, painted(order).replace(".", "B")))

    for turn in (1, 3, 5):
        for other in set(range(1, 9)) - set(LINE[: turn + 1]):
            assert surrounded((*LINE[:turn], other, LINE[turn]))
    assert all(surrounded((*LINE[:5], black, white)) for black, white in permutations((2, 3, 4), 2))


def test_the_theorem_holds_for_forests_but_not_for_a_triangle():
    for tree in all_shapes(6):
        for forest in combinations(tree, 4):
            perfect = any(len(set(sum(pairs, ()))) == 6 for pairs in combinations(forest, 3))
            assert rules.search(forest)("......") != perfect
    assert not rules.search(((1, 2), (2, 3), (1, 3)))("...")

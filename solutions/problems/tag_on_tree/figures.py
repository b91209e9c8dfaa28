from solutions.games.drawing import Figure
from solutions.problems.kit.boards import tree
from solutions.problems.kit.trees import from_parents
from solutions.problems.tag_on_tree.rules import Tag, chaser_moves

FORK = from_parents((1, 2, 3, 3, 5, 2, 7))


def every_start() -> Figure:
    marks = {runner: chaser_moves(Tag(runner, 1, FORK)) for runner in range(2, len(FORK) + 2)}
    return tree(FORK, tokens={1: "second"}, marks=marks)

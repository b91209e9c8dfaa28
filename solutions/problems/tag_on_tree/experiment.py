from solutions.games import show, tabulate
from solutions.problems.kit.trees import path
from solutions.problems.tag_on_tree.rules import Tag, chaser_moves


def on_a_path(starts: tuple[int, int]) -> int:
    return chaser_moves(Tag(*starts, path(8)))


places = range(1, 9)
show(tabulate(on_a_path, places, places, names=("r", "c"), where=lambda starts: starts[0] > starts[1], plain=True))

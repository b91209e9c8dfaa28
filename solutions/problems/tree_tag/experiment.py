from functools import partial

from solutions.games import show, tabulate
from solutions.problems.kit.trees import Edges, from_parents, path
from solutions.problems.tree_tag.rules import Tag, alice_wins


def caught(edges: Edges, jumps: tuple[int, int]) -> bool:
    his_jump, her_jump = jumps
    return alice_wins(Tag(1, 10, her_jump, his_jump, edges))


broom = from_parents([1, 2, 3, 4, 5, 6, 6, 6, 6])
for edges in path(10), broom:
    show(tabulate(partial(caught, edges), range(1, 10), range(1, 6), names=("dB", "dA")))

from solutions.games import show, tabulate
from solutions.problems.game_on_tree_3.rules import Numbered, score
from solutions.problems.kit.trees import from_parents


def takahashi_wins(size: tuple[int, int]) -> bool:
    leaves, depth = size
    edges = from_parents([*range(1, depth), *[depth] * leaves])
    return score(Numbered((0,) * (depth - 1) + (1,) * leaves, edges)) == 1


show(tabulate(takahashi_wins, range(1, 7), range(1, 5), names=("m", "d")))

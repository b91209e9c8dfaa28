from solutions.games import show, tabulate
from solutions.problems.christmas_game.rules import solver
from solutions.problems.kit.trees import path


def one_pile(case: tuple[int, int]) -> bool:
    depth, k = case
    tokens = tuple(3 * (place == depth) for place in range(10))
    return solver(path(10), k, root=1).wins(tokens)


show(tabulate(one_pile, range(10), range(1, 4), names=("d", "k")))

from solutions.problems.christmas_game.rules import solver
from solutions.problems.kit.trees import path


def test_a_single_pile_is_lost_on_the_even_steps():
    for k in 1, 2, 3:
        for depth in range(10):
            tokens = tuple(3 * (place == depth) for place in range(10))
            assert solver(path(10), k, 1).wins(tokens) == (depth // k % 2 == 1)

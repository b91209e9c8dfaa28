from functools import partial
from math import prod

from solutions.games import Solver
from solutions.problems.remove_pairs import figures, rules


def test_one_of_three_first_moves_wins_the_first_example():
    moves = partial(rules.moves, figures.CARDS)
    assert len(list(moves((0, 1, 2, 3)))) == 3
    assert Solver(moves).winning_moves((0, 1, 2, 3)) == [(0, 3)]


def test_eighteen_equal_cards_give_over_ten_trillion_games():
    choices = [len(list(rules.moves(((1, 1),) * 18, tuple(range(left))))) for left in range(18, 0, -2)]
    assert choices[0] == 153
    assert prod(choices) > 10**13

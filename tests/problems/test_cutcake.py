from functools import cache
from itertools import product

from solutions.games import Game
from solutions.problems.cutcake.rules import SOLVER, cuts
from solutions.problems.cutcake.solution import value


@cache
def from_the_cuts(cake):
    return Game(*([from_the_cuts(a) + from_the_cuts(b) for a, b in cuts(cake, left)] for left in (True, False)))


def test_the_formula_gives_the_game_s_value():
    for cake in product(range(1, 19), repeat=2):
        assert from_the_cuts(cake) == value(*cake)


def test_a_cut_costs_at_least_one_and_exactly_one_is_possible_from_a_positive_cake():
    for cake in product(range(1, 35), range(2, 35)):
        cost = min(value(*cake) - value(*a) - value(*b) for a, b in cuts(cake, True))
        assert cost >= 1
        assert cost == 1 or value(*cake) <= 0


def test_left_wins_3_by_4_only_by_cutting_it_in_half():
    assert SOLVER.winning_moves((((3, 4),), True)) == [(((3, 2), (3, 2)), False)]

from fractions import Fraction
from functools import partial

from solutions.games import value_of
from solutions.problems.hackenbush_stalks.rules import SOLVER, cuts, stalks_up_to
from solutions.problems.hackenbush_stalks.solution import ONE, weights


def value(stalk):
    return Fraction(sum(weights(stalk)), ONE)


def test_the_weights_add_up_to_the_value_from_the_rules():
    for stalk in stalks_up_to(6):
        assert value(stalk) == value_of(stalk, partial(cuts, colour="B"), partial(cuts, colour="R")).mean


def test_the_best_options_of_a_mixed_stalk_are_one_last_weight_away():
    for stalk in stalks_up_to(7):
        if len(set(stalk)) == 2:
            last = Fraction(abs(weights(stalk)[-1]), ONE)
            assert max(map(value, cuts(stalk, "B"))) == value(stalk) - last
            assert min(map(value, cuts(stalk, "R"))) == value(stalk) + last


def test_the_winning_moves_that_the_page_names():
    assert SOLVER.winning_moves((("BB", "R"), "B")) == [(("B", "R"), "R")]
    assert SOLVER.winning_moves((("BRB", "RB"), "B")) == [(("BR", "RB"), "R")]

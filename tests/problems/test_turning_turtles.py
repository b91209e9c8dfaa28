from itertools import product

from solutions.problems.kit.spread import nim_sum
from solutions.problems.turning_turtles.rules import SOLVER


def test_the_grundy_number_is_the_xor_of_the_places_of_the_heads():
    for coins in map("".join, product("HT", repeat=7)):
        assert SOLVER.grundy(coins) == nim_sum(i for i, coin in enumerate(coins, 1) if coin == "H")


def test_the_winning_moves_that_the_page_names():
    assert SOLVER.winning_moves("TTH") == ["TTT"]
    assert set(SOLVER.winning_moves("TTHTHTH")) == {"THTTHTH", "TTHHTTH", "TTHTHHT"}
    assert set(SOLVER.winning_moves("THHTTH")) == {"HHHTTT"}
    assert SOLVER.winning_moves("HH") == ["TT"]

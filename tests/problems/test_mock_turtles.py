from itertools import combinations

from solutions.games import mex
from solutions.problems.kit.spread import nim_sum
from solutions.problems.mock_turtles.rules import SOLVER
from solutions.problems.mock_turtles.solution import grundy


def test_the_formula_is_the_grundy_number_of_a_single_head():
    assert [SOLVER.grundy(frozenset([x])) for x in range(9)] == list(map(grundy, range(9)))


def test_the_formula_satisfies_the_recurrence():
    g = list(map(grundy, range(70)))
    for x, value in enumerate(g):
        assert value == mex([0, *g[:x], *(a ^ b for a, b in combinations(g[:x], 2))])


def test_a_position_is_lost_when_its_heads_are_even_in_number_and_have_the_xor_0():
    for count in range(9):
        for heads in combinations(range(8), count):
            assert SOLVER.wins(frozenset(heads)) == bool(count % 2 or nim_sum(heads))

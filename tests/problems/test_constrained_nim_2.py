from itertools import combinations_with_replacement

from solutions.games import Solver
from solutions.problems.constrained_nim_2.rules import Take, solver


def test_the_formula_gives_every_grundy_number():
    for least, most in combinations_with_replacement(range(1, 21), 2):
        grundy = Solver(Take(least, most).from_pile).grundy
        for pile in range(3 * (least + most)):
            assert grundy(pile) == pile % (least + most) // least


def test_the_winning_move_of_example_2():
    assert solver(Take(2, 4)).winning_moves((3, 4)) == [(3, 2)]


def test_variation_without_an_upper_bound():
    for least in range(1, 6):
        grundy = Solver(Take(least, 60).from_pile).grundy
        assert all(grundy(pile) == pile // least for pile in range(60))

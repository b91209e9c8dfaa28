from fractions import Fraction

from solutions.problems.gambling_nim.rules import chance


def test_the_worked_pairs():
    assert chance(((1, 2), (4, 1), (3, 5))) == Fraction(3, 4)
    assert chance(((1, 2), (4, 1), (2, 4))) == 1

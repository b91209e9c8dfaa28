from fractions import Fraction
from itertools import product

from solutions.problems.unfair_sugoroku.rules import first_wins


def test_the_fractions_that_the_page_names():
    assert first_wins(3, 1, 2, 2, 1) == Fraction(1, 2)
    assert first_wins(4, 1, 1, 2, 2) == first_wins(5, 2, 2, 2, 2) == Fraction(13, 16)
    assert [first_wins(5, a, b, 2, 2) for a, b in product((3, 4), repeat=2)] == [Fraction(3, 4), Fraction(1, 2), 1, 1]


def test_with_equal_dice_and_squares_the_first_player_is_ahead():
    assert all(first_wins(n, 1, 1, p, p) > Fraction(1, 2) for n in range(2, 10) for p in range(1, 5))

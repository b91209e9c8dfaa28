from fractions import Fraction
from itertools import combinations_with_replacement

from solutions.problems import load
from solutions.problems.two_row_game.rules import best_mix, guarantee


def test_bob_holds_alice_to_the_answer_with_two_columns():
    def ceiling(one, other):
        # Bob's choice between two columns is Alice's problem, transposed and negated.
        rows = [(-one[row], -other[row]) for row in (0, 1)]
        return -guarantee(rows, best_mix(rows))

    for columns in load("two_row_game").random_cases(60):
        best = min(ceiling(*pair) for pair in combinations_with_replacement(columns, 2))
        assert best == guarantee(columns, best_mix(columns))


def test_the_mixes_that_the_page_names():
    assert best_mix([(6, 0), (0, 6), (3, 2)]) == Fraction(4, 7)
    assert [guarantee([row], Fraction(1, 7)) for row in [(0, 3), (6, 2)]] == [Fraction(18, 7)] * 2

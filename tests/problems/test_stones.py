from itertools import combinations_with_replacement

from solutions.games import Solver
from solutions.problems.stones.rules import Pile


def test_the_table_for_1_3_4_repeats_every_7():
    wins = Solver(Pile(200, (1, 3, 4)).moves).wins
    assert all(wins(n) == (n % 7 not in (0, 2)) for n in range(200))


def test_the_remainder_decides_when_the_amounts_have_no_gaps():
    for least, most in combinations_with_replacement(range(1, 9), 2):
        wins = Solver(Pile(80, tuple(range(least, most + 1))).moves).wins
        assert all(wins(n) == (n % (least + most) >= least) for n in range(80))

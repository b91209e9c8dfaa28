from itertools import combinations_with_replacement

from solutions.problems.cutting_game.rules import SOLVER
from solutions.problems.cutting_game.solution import grundy_table

GRUNDY = grundy_table(40)


def test_two_pieces_lose_exactly_when_their_grundy_numbers_are_equal():
    pieces = [(2, 2), (2, 4), (2, 5), (2, 6), (2, 7), (2, 8), (3, 6), (4, 4)]
    for (a, b), (c, d) in combinations_with_replacement(pieces, 2):
        assert SOLVER.wins(((a, b), (c, d))) == (GRUNDY[a][b] != GRUNDY[c][d])


def test_the_row_that_the_page_traces():
    assert GRUNDY[2][2:12] == [0, 0, 1, 1, 2, 0, 3, 1, 1, 0]


def test_an_even_side_of_at_least_four_wins():
    assert all(GRUNDY[w][h] for w in range(4, 41, 2) for h in range(2, 41))


def test_no_grundy_number_is_above_nine():
    assert max(map(max, grundy_table(200))) == 9

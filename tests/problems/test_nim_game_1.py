from functools import reduce
from itertools import product
from operator import xor

from solutions.games import all_multisets, suggest, tabulate
from solutions.problems.nim_game_1 import rules
from solutions.problems.nim_game_1.rules import SOLVER, moves


def test_the_hinted_positions_are_losing():
    for piles in [(1, 2, 3), (1, 4, 5), (2, 4, 6), (3, 4, 7), (2, 5, 7), (3, 5, 6)]:
        assert not SOLVER.wins(piles)


def test_every_move_from_1_2_3_can_be_answered_with_two_equal_piles():
    for after in moves((1, 2, 3)):
        assert any(low == 0 and middle == high for low, middle, high in map(sorted, moves(after)))


def test_the_winning_moves_that_the_page_names():
    assert SOLVER.winning_moves((3, 4, 5)) == [(1, 4, 5)]
    assert SOLVER.winning_moves((9, 12, 3)) == [(9, 10, 3)]


def test_one_winning_move_for_each_pile_with_the_highest_bit():
    for piles in product(range(8), repeat=4):
        if nim_sum := reduce(xor, piles):
            count = sum(pile >> (nim_sum.bit_length() - 1) & 1 for pile in piles)
            assert len(SOLVER.winning_moves(piles)) == count
            assert count % 2 == 1


def test_the_rule_finder_finds_the_rule_as_the_page_says():
    found = suggest(tabulate(rules.SOLVER.wins, all_multisets(range(8), lengths=(1, 2, 3))))
    assert "the xor of A is 0" in str(found[0])

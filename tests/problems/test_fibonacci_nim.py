from itertools import accumulate

from solutions.examples.wythoff import zeckendorf
from solutions.problems.fibonacci_nim.rules import winning_takes
from solutions.problems.fibonacci_nim.solution import FIBONACCI


def test_every_winning_move_takes_a_tail():
    for stones in range(1, 100):
        assert set(winning_takes((stones, stones))) <= set(accumulate(sorted(zeckendorf(stones))))


def test_the_winning_moves_that_the_page_names():
    assert winning_takes((12, 12)) == [1, 12]
    assert winning_takes((17, 17)) == [1, 4, 17]
    assert winning_takes((33, 33)) == [1, 33]


def test_the_table_ends_with_the_last_fibonacci_number_in_range():
    assert FIBONACCI[-1] <= 10**18 < FIBONACCI[-1] + FIBONACCI[-2]

from solutions.problems.kit.spread import nim_sum
from solutions.problems.zero_xor.rules import SOLVER, tiny


def test_with_an_odd_count_the_winning_moves_take_the_numbers_without_a_partner():
    for numbers in (each for each in tiny() if len(each) % 2 == 1):
        total = nim_sum(numbers)
        taken = {total ^ nim_sum(after) for after in SOLVER.winning_moves(numbers)}
        assert taken
        assert taken == {x for x in numbers if x ^ total not in numbers}


def test_the_traced_position():
    assert nim_sum((1, 2, 4, 6, 9)) == 8
    assert SOLVER.winning_moves((1, 2, 4, 6, 9)) == [(1, 4, 6, 9), (1, 2, 6, 9), (1, 2, 4, 9)]


def test_an_odd_count_can_lose_if_numbers_repeat():
    numbers = (2, 2, 3, 4, 4, 5, 6, 6, 7)
    assert nim_sum(numbers) == 1
    assert not SOLVER.wins(numbers)

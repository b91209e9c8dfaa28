from solutions.problems.distinct_numbers.rules import SOLVER, moves, tiny


def test_closing_the_gap_is_a_waiting_move():
    for numbers in tiny():
        if numbers[-1] - numbers[-2] > 1:
            assert set(moves((*numbers[:-1], numbers[-2] + 1))) <= set(moves(numbers))


def test_the_worked_positions():
    assert SOLVER.winning_moves((1, 5, 9)) == [(1, 5, 6)]
    assert SOLVER.winning_moves((2, 6, 9)) == [(2, 5, 6)]
    assert SOLVER.winning_moves((2, 6, 7)) == [(2, 5, 6)]

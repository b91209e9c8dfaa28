from solutions.problems.georgia_and_bob.rules import SOLVER


def test_the_game_that_the_page_traces():
    assert not SOLVER.wins((2, 4, 7, 8, 12))
    assert (2, 3, 6, 8, 12) in SOLVER.winning_moves((2, 3, 7, 8, 12))
    assert (2, 4, 5, 8, 10) in SOLVER.winning_moves((2, 4, 5, 8, 12))


def test_a_winning_move_may_widen_a_gap():
    assert (1, 3, 4, 6) in SOLVER.winning_moves((2, 3, 4, 6))

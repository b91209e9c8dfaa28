from solutions.problems.prime_factor_game.rules import SOLVER


def test_the_winning_moves_that_the_page_names():
    assert SOLVER.winning_moves(720) == [360]
    assert SOLVER.winning_moves(12) == [6]
    assert SOLVER.winning_moves(45) == [15]


def test_only_the_exponents_matter():
    assert SOLVER.grundy(2**3 * 3**2) == SOLVER.grundy(7**3 * 5**2) == 3 ^ 2

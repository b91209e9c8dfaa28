from solutions.games import Solver
from solutions.problems.deleting_divisors.rules import SOLVER, moves


def test_the_winning_moves_that_the_page_names():
    assert SOLVER.winning_moves(16) == [8]
    assert SOLVER.winning_moves(24) == [21]
    assert moves(32) == [30, 28, 24, 16]


def test_variation_where_one_may_be_subtracted():
    wins = Solver(lambda x: [x - d for d in range(1, x) if x % d == 0]).wins
    assert [n for n in range(1, 200) if wins(n)] == list(range(2, 200, 2))

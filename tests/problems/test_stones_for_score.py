from solutions.games import ScoreSolver
from solutions.problems.stones_for_score.rules import Pile, totals


def test_the_values_that_the_page_traces():
    assert [totals(Pile(n, (1, 3, 4)))[0] for n in (6, 7, 9, 10, 14)] == [5, 4, 5, 6, 8]


def test_three_is_the_only_best_move_from_ten():
    assert ScoreSolver(Pile(10, (1, 3, 4)).moves).best_moves(10) == [(3, 7)]


def test_without_the_amount_1_the_totals_depend_on_the_play():
    moves = Pile(4, (3, 4)).moves
    assert {left for _, left in moves(4) if not moves(left)} == {0, 1}

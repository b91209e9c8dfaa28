from functools import partial
from itertools import combinations_with_replacement

from solutions.games import Solver
from solutions.problems.generalized_subtraction.interactor import grundy_numbers
from solutions.problems.generalized_subtraction.rules import answer, moves, tiny


def test_the_sliding_table_gives_the_grundy_numbers_of_the_rules():
    for least, most in combinations_with_replacement(range(1, 6), 2):
        solver = Solver(partial(moves, least=least, most=most))
        assert grundy_numbers(8, least, most) == [solver.grundy("o" * n) for n in range(9)]


def test_the_second_player_wins_only_without_a_central_move():
    for n, least, most in tiny():
        assert answer((n, least, most)) == "First" or (least == most and (n - least) % 2)


def test_the_game_that_the_page_traces():
    solver = Solver(partial(moves, least=2, most=2))
    assert [solver.grundy("o" * n) for n in range(8)] == [0, 0, 1, 1, 2, 0, 3, 1]
    assert solver.winning_moves("o" * 7) == ["..ooooo", "oo..ooo", "ooo..oo", "ooooo.."]

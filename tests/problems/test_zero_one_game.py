from solutions.games import Solver, all_strings
from solutions.judge.compare import is_right
from solutions.problems import load
from solutions.problems.zero_one_game.rules import SOLVER, moves


def test_play_goes_on_exactly_while_both_digits_are_left():
    for s in all_strings("01", range(9)):
        assert bool(moves(s)) == (len(set(s)) == 2)


def test_misere_play_reverses_every_answer():
    misere = Solver(moves, misere=True)
    for s in all_strings("01", range(9)):
        assert misere.wins(s) != SOLVER.wins(s)


def test_with_three_digits_the_choice_of_move_matters():
    assert [SOLVER.wins(after) for after in moves("0120")] == [True, False, True]


def test_answers_count_in_either_case():
    problem = load("zero_one_game")
    assert is_right(problem, ["01", "0"], "da\nNet\n", "DA\nNET\n")
    assert not is_right(problem, ["01", "0"], "net\nda\n", "DA\nNET\n")


def test_a_shorter_string_of_digits_is_the_smaller_case():
    assert sorted(["000000011", "1100", "0011", "10"], key=load("zero_one_game").size) == [
        "10",
        "0011",
        "1100",
        "000000011",
    ]

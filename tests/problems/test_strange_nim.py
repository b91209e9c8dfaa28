from solutions.games import Solver
from solutions.problems.strange_nim.inputs import pile_worth
from solutions.problems.strange_nim.rules import pile_moves
from solutions.problems.strange_nim.solution import grundy

search = Solver(pile_moves).grundy


def test_the_solution_finds_each_grundy_number():
    for k in range(1, 13):
        assert [grundy(x, k) for x in range(150)] == [search((x, k)) for x in range(150)]


def test_a_pile_and_its_options_hold_each_value_up_to_the_quotient_once():
    for k in range(1, 8):
        for x in range(80):
            assert sorted(search((y, k)) for y in range(x - x // k, x + 1)) == list(range(x // k + 1))


def test_the_inputs_have_the_grundy_numbers_that_they_were_built_for():
    for k in range(2, 8):
        for value in range(10):
            assert search(pile_worth(value, k, top=140)) == value


def test_the_pile_that_the_page_traces():
    assert search((29, 10)) == search((20, 10)) == 2
    assert search((28, 10)) == search((19, 10)) == search((9, 10)) == 0

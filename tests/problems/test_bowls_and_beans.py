from itertools import product
from random import Random

from solutions.games import Solver, mex
from solutions.problems.bowls_and_beans import inputs, rules
from solutions.problems.bowls_and_beans.solution import grundy_numbers


def test_the_tree_gives_the_mex_of_each_window_at_sizes_around_powers_of_two():
    rng = Random(38)
    for n, full in product([1, 2, 3, 4, 63, 64, 65, 255, 256, 257], [False, True]):
        reaches = [i if full else rng.randint(1, i) for i in range(1, n + 1)]
        values = [0]
        for reach in reaches:
            values.append(mex(values[-reach:]))
        assert grundy_numbers(reaches) == values[1:]


def test_two_beans_are_worth_the_xor_of_their_bowls():
    reaches = (1, 2, 1, 3, 2, 5, 2)
    values = [0, *grundy_numbers(list(reaches))]
    for i, j in product(range(8), repeat=2):
        assert rules.solver(reaches).grundy(tuple((i, j).count(k) for k in range(8))) == values[i] ^ values[j]


def test_variations_with_full_and_constant_reach():
    assert grundy_numbers(list(range(1, 50))) == list(range(1, 50))
    for c in range(1, 6):
        assert grundy_numbers([min(i, c) for i in range(1, 50)]) == [i % (c + 1) for i in range(1, 50)]


def test_moving_several_beans_at_once_breaks_the_pairing():
    def moves(beans):
        return [(beans[0] + count, beans[1] - count) for count in range(1, beans[1] + 1)]

    assert Solver(moves).wins((0, 2))
    assert rules.answer(((1, 2),)) == "Second"


def test_the_larger_inputs_know_their_own_values():
    for row in (inputs.climbs(Random(1), 600), inputs.same_reach(100, 7)):
        assert row == inputs.by_definition([reach for reach, _ in row])

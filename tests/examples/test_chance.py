from fractions import Fraction
from itertools import product

import pytest

from solutions.examples.chance import matrix_value, win_chances
from solutions.problems.two_row_game.rules import best_mix, guarantee


def first_players_chance(stones, rolls_at, first=True):
    """When both players' choices are fixed: `rolls_at[first][stones]`."""
    if stones <= 0:
        return Fraction(not first)
    takes = (1, 2, 3) if rolls_at[first][stones] else (1,)
    return sum(first_players_chance(stones - take, rolls_at, not first) for take in takes) / len(takes)


def guaranteed(stones, plans=lambda plan: True):
    every_plan = list(product((False, True), repeat=stones))
    return max(
        min(first_players_chance(stones, {True: (None, *mine), False: (None, *theirs)}) for theirs in every_plan)
        for mine in filter(plans, every_plan)
    )


def test_the_table_is_the_best_plan_against_the_best_plan():
    assert win_chances(4)[1:] == [guaranteed(stones) for stones in range(1, 5)]
    assert win_chances(3)[1:] == [1, Fraction(2, 3), Fraction(4, 9)]


def test_exercise_four_stones():
    assert guaranteed(4, lambda plan: not plan[-1]) == Fraction(5, 9)
    assert guaranteed(4, lambda plan: plan[-1]) == Fraction(8, 27)


def race_to_a_face(first_faces, second_faces):
    won, playing = 0, 1
    for _ in range(200):
        won += playing * first_faces / 6
        playing *= (1 - first_faces / 6) * (1 - second_faces / 6)
    return won


def test_exercise_an_unequal_race():
    assert race_to_a_face(1, 1) == pytest.approx(6 / 11)
    assert race_to_a_face(1, 2) == pytest.approx(3 / 8)


def test_exercise_residues_have_no_order():
    assert [z for z in range(7) if 2 * z % 7 == 1] == [4]
    assert [z for z in range(7) if 3 * z % 7 == 2] == [3]


def test_the_formula_agrees_with_a_search_over_mixes():
    for a, b, c, d in product(range(4), repeat=4):
        columns = [(a, c), (b, d)]
        assert matrix_value(a, b, c, d) == guarantee(columns, best_mix(columns))
    assert (best_mix([(3, 1), (0, 2)]), matrix_value(3, 0, 1, 2)) == (Fraction(1, 4), Fraction(3, 2))


def test_exercise_a_saddle_point():
    columns = [(4, 1), (2, 0)]
    assert (best_mix(columns), guarantee(columns, 1)) == (1, 2)

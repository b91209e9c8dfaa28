import math
from random import Random

from solutions.problems.no_passage.inputs import diagonal, winding
from solutions.problems.no_passage.rules import cells, random_case, rounds_needed


def test_a_cell_needs_one_round_more_than_its_second_best_neighbour():
    rng = Random(0)
    for _ in range(60):
        height, width, goals = case = random_case(rng)
        needed = rounds_needed(case)
        for row, column in set(cells(height, width)) - set(goals):
            around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            second_best = sorted(needed.get(cell, math.inf) for cell in around)[1]
            assert needed.get((row, column), math.inf) == second_best + 1


def test_goals_on_the_diagonal_fill_the_board():
    assert rounds_needed(diagonal(7)) == {(row, column): abs(row - column) for row, column in cells(7, 7)}


def test_a_value_can_be_far_larger_than_the_sides():
    assert max(rounds_needed(winding(13, 12)).values()) > 2 * (13 + 12)


def test_the_cells_that_the_page_names():
    needed = rounds_needed((5, 6, ((1, 1), (1, 3), (2, 2), (3, 4), (5, 6))))
    assert [needed[cell] for cell in [(2, 3), (2, 4), (3, 3), (1, 4), (3, 1)]] == [1, 2, 2, 3, 4]
    assert (4, 4) not in needed

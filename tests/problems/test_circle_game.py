from itertools import combinations_with_replacement, product
from math import isqrt, sqrt

from solutions.games import Solver
from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.problems.circle_game.rules import Circle
from solutions.problems.circle_game.solution import solve


def test_grundy_numbers_are_constant_along_diagonals():
    for d, k in product(range(1, 26), (1, 2, 3)):
        circle = Circle(d, k)
        grundy = Solver(circle.moves).grundy
        assert grundy((0, 0)) in (0, 1)
        for x, y in product(range(0, d, k), repeat=2):
            if circle.holds((x + k, y + k)):
                assert grundy((x, y)) == grundy((x + k, y + k))


def test_a_two_first_appears_at_radius_three():
    def twos(circle):
        grundy = Solver(circle.moves).grundy
        return [cell for cell in product(range(4), repeat=2) if circle.holds(cell) and grundy(cell) == 2]

    assert [twos(Circle(d, 1)) for d in (1, 2, 3)] == [[], [], [(0, 2), (2, 0)]]


def test_rim_agrees_with_the_formula_at_full_size():
    problem = load("circle_game")
    cases = [Circle(10**5, 1), Circle(99_998, 1), Circle(99_999, 7)]
    expected = ["Ashish" if solve(*case) else "Utkarsh" for case in cases]
    assert OwnProgram(problem.attempts["along_the_rim"]).answers(problem, cases) == expected


def test_float_root_is_exact_within_the_limits():
    # Only the neighbours of a square could round to the wrong side.
    assert all(int(sqrt(n)) == isqrt(n) for z in range(1, 10**5) for n in (z * z - 1, z * z))


def test_variation_on_any_staircase_board():
    for heights in combinations_with_replacement(range(5, 0, -1), 5):
        board = {(x, y) for x, height in enumerate(heights) for y in range(height)}
        wins = Solver(lambda cell, board=board: {(cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)} & board).wins
        z = max(x for x, y in board if x == y)
        runs = [sum(x > z and y == z for x, y in board), sum(x == z and y > z for x, y in board)]
        assert wins((0, 0)) == any(run % 2 for run in runs)

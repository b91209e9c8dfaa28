from itertools import combinations, count, pairwise, product

import pytest

from solutions.examples import wythoff
from solutions.examples.figures.wythoff import replies
from solutions.examples.wythoff import zeckendorf
from solutions.games import Solver

FIBONACCI = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89]


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        (wythoff.wythoff_moves, wythoff.wythoff_wins),
        (wythoff.euclid_moves, wythoff.euclid_wins),
        (wythoff.fibonacci_moves, wythoff.fibonacci_wins),
    ],
)
def test_each_rule_agrees_with_the_search(moves, rule):
    wins = Solver(moves).wins
    for position in product(range(70), repeat=2):
        assert rule(position) == wins(position), position


def test_the_formula_gives_the_least_unused_number():
    used = set()
    unused = (n for n in count(1) if n not in used)
    for k in range(1, 5000):
        a = next(unused)
        used.add(a + k)
        assert not wythoff.wythoff_wins((a, a + k))


def test_zeckendorf_finds_the_only_sum():
    sums = [
        [FIBONACCI[i] for i in reversed(chosen)]
        for size in range(6)
        for chosen in combinations(range(10), size)
        if all(j - i >= 2 for i, j in pairwise(chosen))
    ]
    assert sorted(sums, key=sum) == [zeckendorf(n) for n in range(144)]


def test_the_first_player_loses_fibonacci_nim_exactly_on_fibonacci_numbers():
    wins = Solver(wythoff.fibonacci_moves).wins
    assert [n for n in range(1, 100) if not wins((n, n - 1))] == FIBONACCI


def test_exercise_both_winning_moves_in_wythoff_s_game():
    assert sorted(Solver(wythoff.wythoff_moves).winning_moves((10, 14))) == [(6, 10), (10, 6)]


def test_exercise_near_the_line_is_not_enough():
    search = Solver(wythoff.wythoff_moves)
    assert not search.wins((32, 52))
    assert (30, 49) in search.winning_moves((31, 50))


def test_exercise_stop_short_in_euclid_s_game():
    assert Solver(wythoff.euclid_moves).winning_moves((7, 24)) == [(7, 10)]


def test_exercise_the_last_term_is_not_the_only_winning_move():
    assert Solver(wythoff.fibonacci_moves).winning_moves((17, 16)) == [(16, 2), (13, 8)]


def test_the_worked_example_of_fibonacci_nim():
    assert Solver(wythoff.fibonacci_moves).winning_moves((20, 19)) == [(18, 4)]
    assert [last <= limit for *_, last, limit in replies().rows] == [True] * 4

from itertools import combinations_with_replacement

from solutions.games import Solver
from solutions.problems.wizards_and_numbers.rules import SOLVER, moves, powers


def test_the_chain_on_the_page():
    assert [SOLVER.wins(pair) for pair in [(56, 125), (13, 56), (4, 13), (1, 4)]] == [True, True, False, True]


def test_the_counterexamples_are_explained_rightly():
    assert set(moves((2, 9))) == {(2, 7), (2, 5), (1, 2)}
    assert SOLVER.winning_moves((2, 9)) == []
    assert SOLVER.winning_moves((2, 7)) == SOLVER.winning_moves((2, 5)) == [(2, 3)]


def test_euclid_takes_fewer_than_90_steps():
    # Consecutive Fibonacci numbers are the smallest pair that takes a given number of steps.
    a, b = 1, 2
    for _ in range(89):
        a, b = b, a + b
    assert b > 10**18


def test_variation_without_the_remainder_move():
    def subtractions(pair):
        a, b = sorted(pair)
        return [(a, b - power) for power in powers(a, b)] if a else []

    wins = Solver(subtractions).wins
    for a, b in combinations_with_replacement(range(1, 150), 2):
        s = b // a % (a + 1)
        assert wins((a, b)) == (s % 2 == 0 if wins((b % a, a)) else s % 2 == 1 or s == a)

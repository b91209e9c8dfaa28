from itertools import product

from solutions.games import Solver
from solutions.problems.john import rules
from solutions.problems.john.attempts import opposite_of_nim

NORMAL = Solver(rules.moves)


def test_the_two_games_differ_exactly_without_a_big_pile():
    for piles in product(range(6), repeat=4):
        assert (NORMAL.wins(piles) != rules.SOLVER.wins(piles)) == (max(piles) <= 1)


def test_one_big_pile_wins_under_either_rule():
    for singles, big in product(range(6), range(2, 8)):
        piles = (1,) * singles + (big,)
        assert NORMAL.wins(piles)
        assert rules.SOLVER.wins(piles)


def test_reversing_nim_is_wrong_whenever_there_is_a_big_pile():
    for piles in rules.tiny():
        assert (opposite_of_nim.solve(list(piles)) != rules.SOLVER.wins(piles)) == (max(piles) > 1)

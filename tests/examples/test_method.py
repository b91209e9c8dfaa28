from itertools import combinations

from solutions.examples.method import moves, solve
from solutions.games import Solver
from tests.examples.small_games import all_games


def test_the_four_checks_hold_for_the_losing_positions_and_for_no_other_set():
    for game in all_games(5):
        wins = Solver(game.get).wins
        passing = [
            set(chosen)
            for size in range(len(game) + 1)
            for chosen in combinations(game, size)
            if all(p in chosen for p in game if not game[p])
            and all(after not in chosen for p in chosen for after in game[p])
            and all(any(after in chosen for after in game[p]) for p in game if p not in chosen)
        ]
        assert passing == [{p for p in game if not wins(p)}]


def test_the_losing_piles_are_one_less_than_a_power_of_two():
    wins = Solver(moves).wins
    assert [n for n in range(1, 300) if not wins(n)] == [2**k - 1 for k in range(1, 9)]
    assert all(solve(n) == wins(n) for n in range(1, 300))


def test_exercise_a_slip_in_the_moves():
    faulty = Solver(lambda n: [n - take for take in range(1, n // 2)]).wins
    assert [faulty(n) for n in range(1, 5)] == [False, False, False, True]
    assert [n for n in range(1, 5) if faulty(n) != Solver(moves).wins(n)] == [2]


def test_exercise_at_most_a_third():
    wins = Solver(lambda n: [n - take for take in range(1, n // 3 + 1)]).wins
    assert [n for n in range(1, 20) if not wins(n)] == [1, 2, 4, 7, 11, 17]


def test_exercise_the_odd_piles_fail_only_the_second_check():
    piles = range(1, 50)
    assert [n for n in piles if not moves(n)] == [1]
    assert [n for n in piles if not any(after % 2 for after in moves(n))] == [1, 3]


def test_exercise_misere_play():
    wins = Solver(moves, misere=True).wins
    assert [n for n in range(1, 300) if not wins(n)] == [2, 5, 11, 23, 47, 95, 191]

from solutions.games import Solver, all_lists
from solutions.problems.sequential_nim.rules import SOLVER, moves


def test_the_only_winning_move_takes_all_or_leaves_one():
    for rest in all_lists(range(1, 4), range(4)):
        for front in range(2, 6):
            assert SOLVER.winning_moves((front, *rest)) == [(1 if SOLVER.wins(rest) else 0, *rest)]


def test_the_traced_game():
    results = [SOLVER.wins((3, 2, 1, 4)[start:]) for start in range(4)]
    assert results == [True, True, False, True]


def test_misere_play_differs_only_when_every_pile_is_1():
    misere = Solver(moves, misere=True)
    for piles in all_lists(range(1, 4), range(1, 6)):
        assert (misere.wins(piles) != SOLVER.wins(piles)) == (max(piles) == 1)

from itertools import product
from random import Random

from solutions.examples.wythoff import fibonacci_moves, wythoff_moves, wythoff_wins
from solutions.games import Solver

SIDE = 7


def rook_boards():
    """Marked cells, and all the losing cells, for a rook that moves towards (0, 0) and stops on a marked cell."""
    rng, cells = Random(0), list(product(range(SIDE), repeat=2))
    for _ in range(40):
        marked = set(rng.sample(cells, rng.randint(0, 5)))

        def moves(cell, marked=marked):
            x, y = cell
            return [] if cell in marked else [(i, y) for i in range(x)] + [(x, j) for j in range(y)]

        wins = Solver(moves).wins
        yield marked, {cell for cell in cells if not wins(cell)}


def test_poj_1067_is_decided_by_the_pair_with_the_same_difference():
    wins = Solver(wythoff_moves).wins
    assert all(wins(piles) == wythoff_wins(piles) for piles in product(range(25), repeat=2))


def test_hdu_2516_is_lost_on_fibonacci_numbers():
    wins = Solver(fibonacci_moves).wins
    assert [n for n in range(2, 41) if not wins((n, n - 1))] == [2, 3, 5, 8, 13, 21, 34]


def test_1866i_a_row_loses_only_in_the_first_free_column():
    for marked, losing in rook_boards():
        for x, y in losing - marked:
            assert y == min(set(range(SIDE)) - {j for i, j in losing if i < x})


def test_1458e_losing_cells_run_diagonally_between_shortcuts():
    for marked, losing in rook_boards():
        for x, y in losing - marked:
            if max(x, y) + 1 < SIDE and all(i != x + 1 and j != y + 1 for i, j in marked):
                assert (x + 1, y + 1) in losing

from solutions.games import Solver, all_lists
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.spread import nim_sum
from solutions.problems.nim_game_2.rules import SOLVER, pile_moves


def test_the_grundy_number_is_the_remainder():
    grundy = Solver(pile_moves).grundy
    assert all(grundy(size) == size % 4 for size in range(200))


def test_the_traced_position():
    assert not SOLVER.wins((5, 10, 7))
    assert set(SOLVER.winning_moves((2, 10, 7))) == {(1, 10, 7), (2, 9, 7), (2, 10, 4)}


def test_with_a_cap_of_two_the_remainders_come_before_the_xor():
    capped = Solver(lambda piles: move_in_one(piles, lambda size: range(max(0, size - 2), size)))
    for piles in all_lists(range(8), 3):
        assert capped.wins(piles) == (nim_sum(size % 3 for size in piles) != 0)
    assert capped.wins((1, 2))

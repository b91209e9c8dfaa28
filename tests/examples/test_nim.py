from functools import partial
from itertools import combinations, product

import pytest

from solutions.examples.nim import coin_moves, gaps, misere_wins, moore_move, moves, nim_move, staircase_wins
from solutions.games import Solver


@pytest.mark.parametrize(("k", "choose"), [(1, nim_move), *((k, partial(moore_move, k=k)) for k in (1, 2, 3))])
def test_a_move_is_found_exactly_when_a_column_is_unbalanced_and_it_wins(k, choose):
    solver = Solver(partial(moves, most=k))
    for piles in [*product(range(5), repeat=4), *product(range(9), repeat=3), (1, 2, 3, 5, 6)]:
        unbalanced = any(sum(x >> digit & 1 for x in piles) % (k + 1) for digit in range(4))
        after = choose(piles)
        assert solver.wins(piles) == unbalanced == (after is not None)
        if after is not None:
            assert all(0 <= new <= old for old, new in zip(piles, after, strict=True))
            assert 1 <= sum(map(int.__ne__, piles, after)) <= k
            assert not solver.wins(after)


def test_misere_nim():
    wins = Solver(moves, misere=True).wins
    for piles in product(range(6), repeat=4):
        assert misere_wins(piles) == wins(piles)


def test_the_misere_rule_fails_for_nine_pins():
    def knock_down(pins):
        return [pins - hit for i in pins for hit in ({i}, {i, i + 1}) if hit <= pins]

    row = frozenset(range(9))
    assert Solver(knock_down).grundy(row) == 4
    assert not Solver(knock_down, misere=True).wins(row)


def test_staircase_nim():
    def carry_down(steps):
        for i, stones in enumerate(steps):
            for count in range(1, stones + 1):
                yield tuple(n - count if j == i else n + count if j == i - 1 else n for j, n in enumerate(steps))

    wins = Solver(carry_down).wins
    for steps in product(range(4), repeat=4):
        assert staircase_wins(steps) == wins(steps)


def test_sliding_coins_are_a_staircase():
    solver = Solver(coin_moves)
    for count in range(1, 6):
        for coins in combinations(range(11), count):
            assert staircase_wins(gaps(coins)) == solver.wins(coins)


def test_exercise_the_winning_slide():
    assert gaps((2, 4, 7, 12)) == (4, 2, 1, 2)
    assert Solver(coin_moves).winning_moves((2, 4, 7, 12)) == [(2, 4, 7, 9)]


def test_exercise_every_winning_move():
    assert Solver(moves).winning_moves((6, 11, 14)) == [(5, 11, 14), (6, 8, 14), (6, 11, 13)]


def test_exercise_where_misere_play_parts_from_normal_play():
    normal, misere = Solver(moves).winning_moves, Solver(moves, misere=True).winning_moves
    assert (normal((1, 1, 5)), misere((1, 1, 5))) == ([(1, 1, 0)], [(1, 1, 1)])
    assert all(normal(piles) == misere(piles) for piles in product(range(2, 6), range(2, 6), range(6)))


def test_exercise_two_of_three_piles():
    wins = Solver(partial(moves, most=2)).wins
    assert all(wins(piles) == (len(set(piles)) > 1) for piles in product(range(6), repeat=3))


def test_the_moore_example():
    assert moore_move((3, 5, 6), 2) == (3, 3, 3)

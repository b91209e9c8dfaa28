from functools import cache
from itertools import combinations
from math import isqrt
from random import Random

from solutions.examples.mirroring import bite, full_lines
from solutions.examples.stealing import erase, waiting_moves
from solutions.games import Solver


def placement_value(cells, lines, for_completing=1):
    """1, 0 or -1 for the first player, when completing a line ends the game."""

    @cache
    def value(mine, theirs):
        if any(line <= theirs for line in lines):
            return -for_completing
        return max((-value(theirs, mine | {cell}) for cell in cells - mine - theirs), default=0)

    return value(frozenset(), frozenset())


def test_a_waiting_move_means_a_win_in_random_games():
    rng, found = Random(1), 0
    for _ in range(100):
        moves = [[after for after in range(position) if rng.random() < 0.5] for position in range(8)].__getitem__
        for position in range(8):
            if waiting_moves(moves, position):
                found += 1
                assert Solver(moves).wins(position)
    assert found > 100


def test_exercise_without_the_1():
    search = Solver(erase)
    assert not search.wins(frozenset({2, 3}))
    assert search.winning_moves(frozenset({1, 2, 3})) == [{2, 3}]


def test_exercise_a_bitten_bar():
    assert not Solver(bite).wins((2, 1))
    assert waiting_moves(bite, (2, 1)) == []
    assert (4, 4, 3) in waiting_moves(bite, (4, 4, 4))


def test_exercise_at_most_the_square_root():
    def moves(n):
        return range(n - isqrt(n), n)

    search = Solver(moves)
    assert all(search.wins(k * k) and k * k - 1 in waiting_moves(moves, k * k) for k in range(1, 30))


def test_the_second_player_never_wins_a_placement_game():
    rng, cells = Random(1), frozenset(range(5))
    triples = list(map(frozenset, combinations(cells, 3)))
    assert {placement_value(cells, rng.sample(triples, rng.randint(1, 10))) for _ in range(40)} == {0, 1}
    lines = list(map(frozenset, full_lines(3)))
    assert placement_value(frozenset().union(*lines), lines) == 0


def test_exercise_completing_a_line_loses():
    cells = frozenset(range(3))
    assert placement_value(cells, list(map(frozenset, combinations(cells, 2))), for_completing=-1) == -1

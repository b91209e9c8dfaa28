from functools import cache
from itertools import combinations, product
from random import Random

from solutions.examples.mirroring import bite, empty_board, full_lines, knock_down, pairing, place_domino
from solutions.games import Solver
from tests.examples.small_games import all_games


def test_positions_with_a_reply_to_every_move_are_losing():
    with_moves = 0
    for game in all_games(5):
        wins = Solver(game.get).wins
        for size in range(1, 6):
            for balanced in map(set, combinations(game, size)):
                if all(balanced.intersection(game[after]) for p in balanced for after in game[p]):
                    assert not any(map(wins, balanced))
                    with_moves += any(game[p] for p in balanced)
    assert with_moves > 100


def test_a_position_that_can_steal_the_replies_to_one_of_its_moves_is_winning():
    outcomes = {(any(set(game[q]) <= set(game[4]) for q in game[4]), Solver(game.get).wins(4)) for game in all_games(5)}
    assert outcomes == {(True, True), (False, True), (False, False)}


def test_kayles():
    wins = Solver(knock_down).wins
    for n in range(1, 7):
        assert not wins("I" * n + "." + "I" * n)
    assert all(wins("I" * n) for n in range(1, 13))
    assert not wins("I.IIII")


def test_exercise_kayles_in_a_circle():
    for n in range(1, 10):

        def moves(pins, n=n):
            return [pins - hit for i in pins for hit in ({i}, {i, (i + 1) % n}) if hit <= pins]

        assert Solver(moves).wins(frozenset(range(n))) == (n <= 2)


def test_a_position_is_losing_if_the_half_turn_meets_the_conditions():
    wins = Solver(place_domino).wins
    for height, width in (4, 4), (3, 4), (3, 3):

        def image(cells, height=height, width=width):
            return frozenset((height - 1 - row, width - 1 - column) for row, column in cells)

        half = sorted(empty_board(height, width))[: (height * width + 1) // 2]
        outcomes = set()
        for size in range(len(half) + 1):
            for cells in combinations(half, size):
                free = frozenset(cells) | image(cells)
                dominoes = [free - after for after in place_domino(free)]
                outcomes.add((all(domino.isdisjoint(image(domino)) for domino in dominoes), wins(free)))
        assert (True, False) in outcomes
        assert (True, True) not in outcomes


def test_cram_on_empty_boards():
    wins = Solver(place_domino).wins
    for height, width in product((2, 4), range(1, 5)):
        assert wins(empty_board(height, width)) == (width % 2 == 1)
    assert [wins(empty_board(*size)) for size in [(3, 1), (5, 3), (5, 1), (3, 3)]] == [True, True, False, False]


def can_force_a_line(lines, cells):
    @cache
    def forces(mine, free):
        return any(
            any(line <= mine | {cell} for line in lines)
            or (len(free) > 1 and all(forces(mine | {cell}, free - {cell, reply}) for reply in free - {cell}))
            for cell in free
        )

    return forces(frozenset(), frozenset(cells))


def test_no_line_can_be_forced_against_a_pairing():
    rng, outcomes = Random(0), set()
    for _ in range(100):
        lines = [frozenset(rng.sample(range(7), rng.randint(2, 3))) for _ in range(3)]
        outcomes.add((pairing(lines) is not None, can_force_a_line(lines, range(7))))
    assert {(True, False), (False, True)} <= outcomes
    assert (True, True) not in outcomes


def test_the_pairs_on_five_by_five_are_disjoint_and_guard_every_line():
    lines = full_lines(5)
    pairs = pairing(lines)
    assert len({cell for pair in pairs for cell in pair}) == 24
    assert all(set(pair) <= set(line) for pair, line in zip(pairs, lines, strict=True))


def test_exercise_bishops():
    def attacks(one, other):
        return abs(one[0] - other[0]) == abs(one[1] - other[1])

    def place(free, bishop):
        return frozenset(cell for cell in free if not attacks(cell, bishop))

    assert not any(attacks((r, c), (r, 7 - c)) for r, c in empty_board(8, 8))
    assert all(attacks((i, i), (7 - i, 7 - i)) for i in range(8))
    wins, board = Solver(lambda free: [place(free, cell) for cell in free]).wins, empty_board(4, 4)
    assert not any(wins(place(place(board, (r, c)), (r, 3 - c))) for r, c in board)


def test_exercise_three_side_by_side():
    lines = [frozenset(range(start, start + 3)) for start in range(1, 7)]
    assert all(any({odd, odd + 1} <= line for odd in range(1, 9, 2)) for line in lines)
    assert not can_force_a_line(lines, range(1, 9))


def test_exercise_chomp_on_a_square():
    solver = Solver(bite)
    assert all(solver.winning_moves((n,) * n) == [(n, *[1] * (n - 1))] for n in range(2, 6))


def test_chomp_meets_the_stealing_condition_and_is_won():
    wins = Solver(bite).wins
    for height, width in product(range(1, 6), repeat=2):
        bar = (width,) * height
        assert wins(bar) == (bar != (1,))
        if bar != (1,):
            nibbled = (*bar[:-1], width - 1)
            assert {nibbled, *bite(nibbled)} == set(bite(bar))

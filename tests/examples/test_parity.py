from itertools import combinations, permutations, product

from solutions.examples.parity import differences, inversions, lengths, moves_left, swaps
from solutions.games import Solver
from solutions.problems.kit.heaps import move_in_one
from tests.examples.small_games import all_games


def test_a_count_that_meets_both_conditions_decides_every_game():
    checked = 0
    for game, count in product(all_games(5), product((0, 1), repeat=5)):
        flips = all(count[p] != count[after] for p in game for after in game[p])
        if flips and not any(count[p] for p in game if not game[p]):
            checked += 1
            assert {n % 2 for n in lengths(game.get, 4)} == {count[4]}
            assert Solver(game.get).wins(4) == count[4]
    assert checked > 100


def splitting(parts):
    """The moves of a game in which a move replaces one piece by two."""
    return lambda pieces: {
        tuple(sorted(piece for group in after for piece in group))
        for after in move_in_one(tuple((piece,) for piece in pieces), lambda group: parts(*group))
    }


def test_a_bar_of_chocolate_takes_one_move_fewer_than_it_has_squares():
    def breaks(piece):
        h, w = piece
        return [((i, w), (h - i, w)) for i in range(1, h)] + [((h, i), (h, w - i)) for i in range(1, w)]

    for h, w in product(range(1, 4), range(1, 5)):
        assert lengths(splitting(breaks), ((h, w),)) == [h * w - 1]


def test_exercise_splitting_piles_of_5_8_and_10_takes_20_moves():
    assert lengths(splitting(lambda n: [(i, n - i) for i in range(1, n)]), (5, 8, 10)) == [20]


def test_a_swap_removes_an_odd_number_of_inversions():
    wins = Solver(swaps).wins
    for row in permutations(range(6)):
        count = len(inversions(row))
        assert all(count - len(inversions(after)) in range(1, 16, 2) for after in swaps(row))
        assert wins(row) == (count % 2 == 1)


def test_exercise_cards_in_falling_order():
    wins = Solver(swaps).wins
    assert [n for n in range(1, 7) if wins(tuple(range(n, 0, -1)))] == [2, 3, 6]


def test_exercise_a_blackboard_of_9_15_and_24():
    assert lengths(differences, frozenset({9, 15, 24})) == [5]


def test_exercise_taking_2_or_6():
    for n in range(30):
        assert {length % 2 for length in lengths(lambda x: [x - a for a in (2, 6) if a <= x], n)} == {n // 2 % 2}


def test_the_blackboard_game_has_a_fixed_length():
    for size in (1, 2, 3):
        for board in map(frozenset, combinations(range(1, 10), size)):
            assert lengths(differences, board) == [moves_left(board)]

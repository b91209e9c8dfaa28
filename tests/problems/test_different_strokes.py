from itertools import product

from solutions.problems.different_strokes.rules import Position, moves
from solutions.problems.different_strokes.solution import solve
from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.scores import play_out


def results(items):
    return [gain - play_out(moves, after) for gain, after in moves(Position(items))]


def test_the_best_move_can_be_nobodys_favourite():
    by_first_move = results(((8, 1), (5, 6), (1, 7), (4, 2), (2, 2)))
    assert by_first_move.pop(1) > max(by_first_move)
    assert results(((2, 1), (1, 3))) == [-1, 0]


def test_variations_with_negative_values_and_either_starter():
    for items in all_multisets(list(product((-3, 1, 2), repeat=2)), range(1, 5)):
        a, b = map(list, zip(*items, strict=True))
        assert solve(a, b) == play_out(moves, Position(items))
        swings = sorted(map(sum, items), reverse=True)
        assert sum(swings[1::2]) - sum(b) == -play_out(moves, Position(items, first_to_move=False))

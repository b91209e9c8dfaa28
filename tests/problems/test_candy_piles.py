from itertools import product

from solutions.games import Solver
from solutions.problems.candy_piles import rules
from solutions.problems.candy_piles.attempts import one_kind_of_move
from solutions.problems.candy_piles.figures import HEIGHTS
from solutions.problems.candy_piles.solution import solve
from solutions.problems.kit.generators import all_multisets

DIAGRAMS = list(all_multisets(range(6, 0, -1), range(1, 7)))


def remaining(heights, x, y):
    return tuple(height - y for height in heights[x:] if height > y)


def test_moves_are_steps_and_diagonals_are_constant():
    for heights, x, y in product(DIAGRAMS, range(6), range(6)):
        if piles := remaining(heights, x, y):
            options = {tuple(filter(None, after)) for after in rules.moves(piles)}
            assert options == {remaining(heights, x + 1, y), remaining(heights, x, y + 1)}
        if further := remaining(heights, x + 1, y + 1):
            assert rules.SOLVER.wins(piles) == rules.SOLVER.wins(further)


def test_the_line_of_play_in_the_figure():
    assert not any(rules.SOLVER.wins(remaining(HEIGHTS, y + 1, y)) for y in range(5))
    assert remaining(HEIGHTS, 5, 4) == (1, 1, 1)


def test_counting_one_kind_of_move_is_right_when_the_token_cannot_turn():
    for heights in DIAGRAMS:
        if not remaining(heights, 1, 1):
            assert one_kind_of_move.solve(list(heights)) == rules.SOLVER.wins(heights)


def test_variation_where_the_last_candy_wins():
    wins = Solver(rules.moves).wins
    for heights in DIAGRAMS:
        inner = [min(height - 1, right) for height, right in zip(heights, (*heights[1:], 0), strict=True)]
        assert wins(heights) == (not any(inner) or solve(inner))

from solutions.problems.abs_game.rules import Position, moves, score
from solutions.problems.kit.generators import all_lists

STACKS = list(all_lists((1, 3, 8), range(2, 6)))


def test_no_earlier_stop_beats_leaving_one_card():
    for stack in STACKS:
        *earlier, leave_one, _ = map(score, moves(Position(2, 5, stack)))
        assert all(each <= leave_one for each in earlier)


def test_variation_where_the_minimiser_starts():
    for stack in STACKS:
        assert score(Position(5, 2, stack, False)) == min(abs(stack[-1] - 5), abs(stack[-1] - stack[-2]))

from functools import partial
from itertools import combinations

from solutions.games import Solver, mex
from solutions.problems import load
from solutions.problems.interval_game_2 import experiment, inputs, rules
from solutions.problems.interval_game_2.attempts import wins_only
from solutions.problems.interval_game_2.board import SHOWCASE
from solutions.problems.interval_game_2.solution import solve


def value(intervals, left=1, right=100):
    inside = tuple((start, end) for start, end in intervals if left <= start and end <= right)
    return Solver(partial(rules.moves, inside)).grundy(frozenset())


def test_a_move_leaves_the_xor_of_the_two_sides():
    for intervals in load("interval_game_2").random_cases(40):
        search = Solver(partial(rules.moves, intervals))
        sides = [value(intervals, right=start) ^ value(intervals, left=end) for start, end in intervals]
        assert sides == [search.grundy(frozenset({i})) for i in range(len(intervals))]
        assert mex(sides) == value(intervals)


def test_values_quoted_from_the_experiment():
    assert tuple(experiment.intervals) == SHOWCASE
    assert (value(SHOWCASE, 1, 3), value(SHOWCASE, 5, 8), value(SHOWCASE)) == (2, 1, 2)
    assert Solver(partial(rules.moves, SHOWCASE)).winning_moves(frozenset()) == [{2}, {3}]


def test_wins_alone_survive_five_intervals():
    # Six points are enough to lay out five intervals in any order.
    for count in range(1, 6):
        for case in combinations(combinations(range(1, 7), 2), count):
            assert wins_only.solve(case) == solve(case)


def test_variation_with_closed_intervals():
    def moves(intervals, used):
        points = (frozenset(range(start, end + 1)) for start, end in intervals)
        return [used | new for new in points if not used & new]

    for intervals in load("interval_game_2").random_cases(40):
        assert Solver(partial(moves, intervals)).wins(frozenset()) == solve([(a, b + 1) for a, b in intervals])


def test_the_rich_input_has_its_stated_value():
    assert inputs.range_values(inputs.RICH)(1, inputs.TOP) == 23

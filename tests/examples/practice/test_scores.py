from functools import cache
from itertools import pairwise

from solutions.games import ScoreSolver, TurnSolver, all_lists, all_multisets, all_strings
from solutions.problems.kit.scores import play_out


def test_tessoku_a35_rows_take_the_maximum_and_the_minimum_by_turns():
    for bottom in all_lists(range(3), 4):
        solver = TurnSolver(
            lambda path: [(*path, 0), (*path, 1)],
            lambda path: len(path) % 2 == 0,
            lambda path, bottom=bottom: bottom[sum(path)] if len(path) == 3 else None,
        )
        row = bottom
        for best in max, min, max:
            row = list(map(best, pairwise(row)))
        assert [solver.value(())] == row


def test_tdpc_b_the_larger_top_can_be_wrong_and_two_counts_are_a_position():
    def moves(stacks):
        a, b = stacks
        return [(top[0], (top[1:], other)) for top, other in ((a, b), (b, a)) if top]

    solver = ScoreSolver(moves)
    assert [points for points, _ in solver.best_moves(((2, 9), (1,)))] == [1]
    assert all(solver.score(stacks) == play_out(moves, stacks) for stacks in all_lists(all_lists((1, 4), (1, 2)), 2))


def test_arc164_c_an_odd_count_of_larger_sides_costs_the_least_difference():
    @cache
    def total(cards):
        flips = ((*cards[:i], card[::-1], *cards[i + 1 :]) for i, card in enumerate(cards))
        return min((max(c[0] + total(f[:i] + f[i + 1 :]) for i, c in enumerate(f)) for f in flips), default=0)

    for cards in all_multisets([(1, 2), (2, 1), (1, 5), (7, 3), (4, 4)], range(1, 5)):
        cost = min(abs(a - b) for a, b in cards) if sum(a > b for a, b in cards) % 2 else 0
        assert total(cards) == sum(map(max, cards)) - cost


def test_859c_one_number_is_enough():
    def totals(slices):
        """The holder's, and the other player's."""
        if not slices:
            return 0, 0
        holder, other = totals(slices[1:])
        return max((holder, other + slices[0]), (other + slices[0], holder))

    for slices in all_lists((1, 3, 8), range(1, 6)):
        difference = 0
        for size in reversed(slices):
            difference = abs(difference - size)
        holder, other = totals(slices)
        assert holder - other == difference


def test_1728d_the_outer_letters_only_break_a_tie():
    def ends(s):
        return (s[0], s[1:]), (s[-1], s[:-1])

    def compare(first, second):
        return (first < second) - (first > second)

    def search(s, first, second):
        if not s:
            return compare(first, second)
        return max(min(search(left, x + first, y + second) for y, left in ends(rest)) for x, rest in ends(s))

    def by_intervals(s):
        if not s:
            return 0
        return max(min(by_intervals(left) or compare(x, y) for y, left in ends(rest)) for x, rest in ends(s))

    assert all(search(s, "", "") == by_intervals(s) for s in [*all_strings("abc", (2, 4)), *all_strings("ab", 6)])


def test_1628d1_the_value_is_the_mean_of_the_two_replies():
    @cache
    def value(rounds, owed):
        """With k = 32, the best numbers to name in five rounds are whole."""
        if not rounds:
            return 0
        added = value(rounds - 1, max(0, owed - 1))
        return max(min(added + x, value(rounds - 1, owed) - x) if owed < rounds else added + x for x in range(33))

    assert all(2 * value(n, m) == value(n - 1, m) + value(n - 1, m - 1) for n in range(2, 6) for m in range(1, n))


def test_cses_1097_the_difference_gives_the_own_score():
    def moves(row):
        return [(row[0], row[1:]), (row[-1], row[:-1])] if row else []

    def totals(row):
        options = ((points, totals(rest)) for points, rest in moves(row))
        return max(((points + mine, theirs) for points, (theirs, mine) in options), default=(0, 0))

    score = ScoreSolver(moves).score
    assert all(2 * totals(row)[0] == sum(row) + score(row) for row in all_lists((-2, 1, 5), range(1, 5)))

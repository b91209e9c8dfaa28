from itertools import combinations
from math import inf

from solutions.examples.figures.scores import ROW, search_sizes
from solutions.examples.scores import alpha_beta, cuts, lead, lead_by_intervals, take_any
from solutions.games import ScoreSolver
from solutions.problems.kit.generators import all_lists, all_multisets
from solutions.problems.kit.scores import play_out


def test_the_lead_and_the_interval_table_equal_minimax_on_the_totals():
    for row in all_lists((1, 2, 5), range(1, 7)):
        assert lead(row) == lead_by_intervals(row) == play_out(cuts, row)


def test_the_largest_cut_is_not_the_best():
    assert [(points, points - lead(rest)) for points, rest in cuts(ROW)] == [(2, 1), (5, 1), (4, 2)]


def test_exchanging_neighbouring_cards():
    for cards in all_multisets((9, 4, 3, -2), range(1, 6)):
        results = [card - play_out(take_any, rest) for card, rest in take_any(cards)]
        assert results[0] == max(results) == sum(cards[::2]) - sum(cards[1::2])
        for j in range(1, len(cards)):
            assert results[j - 1] - results[j] == (2 * (cards[j - 1] - cards[j]) if j % 2 else 0)


def test_alpha_beta_clamps_the_lead_to_every_window():
    for row in all_lists((1, 2, 5), range(1, 6)):
        for alpha, beta in combinations((-inf, -1, 0, 1, 3, inf), 2):
            assert alpha_beta(cuts, row, alpha, beta) == max(alpha, min(lead(row), beta))


def take_a_top(stacks):
    return [(stack[0], (*stacks[:i], stack[1:], *stacks[i + 1 :])) for i, stack in enumerate(stacks) if stack]


def test_exercise_a_negative_lead():
    assert play_out(take_a_top, ((1, 9),)) == -8


def test_exercise_the_left_end_must_go_down():
    def fill(row, left_ends):
        best = {}
        for i in left_ends:
            for j in range(i + 1, len(row) + 1):
                best[row[i:j]] = max((points - best.get(rest, 0) for points, rest in cuts(row[i:j])), default=0)
        return best[row]

    rows = list(all_lists((1, 2, 5), [4]))
    assert all(fill(row, (3, 2, 1, 0)) == play_out(cuts, row) for row in rows)
    assert any(fill(row, (0, 1, 2, 3)) != play_out(cuts, row) for row in rows)


def test_exercise_a_covered_card():
    score = ScoreSolver(take_a_top).score
    assert {card: card - score(rest) for card, rest in take_a_top(((2, 9), (1,)))} == {2: -6, 1: 8}


def test_exercise_the_narrowest_window():
    assert (play_out(cuts, ROW), alpha_beta(cuts, ROW, 0, 1)) == (2, 1)
    assert all(alpha_beta(cuts, row, 0, 1) == (play_out(cuts, row) > 0) for row in all_lists((1, 2, 5), [4]))


def test_move_order_matters_and_the_memo_wins():
    for _, *counts in search_sizes().rows:
        everything, bad_order, good_order, memo = (int(count.replace(",", "")) for count in counts)
        assert everything >= bad_order > 0.8 * everything > 3 * good_order
        assert good_order >= memo

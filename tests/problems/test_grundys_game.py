from solutions.games import SplitSolver
from solutions.problems.grundys_game import figures, rules, solution, sweep

TOP = 3000
G = solution.grundy_numbers(TOP)


def test_the_table_is_that_of_the_rules():
    assert list(map(SplitSolver(rules.splits).grundy, range(400))) == G[:400]
    assert G[:8] == [0, 0, 0, 1, 0, 2, 1, 0]


def test_the_sweep_agrees_with_the_plain_table():
    assert sweep.grundy_numbers(TOP) == G


def test_the_cut_off_changes_no_answer_within_the_table():
    assert solution.solve(list(range(1, TOP + 1))) == [value != 0 for value in G[1:]]
    losing = [n for n in range(1, TOP + 1) if G[n] == 0]
    assert (len(losing), losing[-2:]) == (41, [932, solution.LAST_LOSING])
    assert losing[losing.index(53) + 1] == 270


def test_a_xor_is_common_when_exactly_one_side_is():
    common = sweep.is_common
    assert all(common(a ^ b) == (common(a) != common(b)) for a in range(64) for b in range(64))
    assert not common(0)


def test_thirteen_is_won_by_five_and_eight():
    assert rules.SOLVER.winning_moves((13,)) == [(8, 5)]
    assert G[5] == G[8] == 2


def test_the_figure_counts_winning_moves():
    solver = SplitSolver(rules.splits)
    assert figures.winning_move_counts()[:150] == [len(solver.winning_moves(n)) for n in range(150)]


def test_variation_with_equal_splits():
    wins = SplitSolver(lambda n: [(a, n - a) for a in range(1, n)]).wins
    assert all(wins(n) == (n % 2 == 0) for n in range(1, 60))

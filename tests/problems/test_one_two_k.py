from solutions.problems.one_two_k.rules import SOLVER


def test_a_long_step_is_the_only_win_from_the_end_of_a_period():
    for k in (3, 6, 9, 12):
        for n in range(k, 60, k + 1):
            assert SOLVER.winning_moves((n, k)) == [(n - k, k)]


def test_variation_with_several_tokens():
    for k in range(3, 13):
        for n in range(60):
            r = n if k % 3 else n % (k + 1)
            assert SOLVER.grundy((n, k)) == (3 if k % 3 == 0 and r == k else r % 3)

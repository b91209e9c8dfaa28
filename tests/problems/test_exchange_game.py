from solutions.problems.exchange_game.rules import SOLVER, moves, tiny


def test_every_move_lowers_the_total_of_the_hands():
    for mine, theirs, table in tiny():
        assert all(sum(a + b) < sum(mine + theirs) for a, b, _ in moves((mine, theirs, table)))


def test_only_the_small_card_wins_the_counterexample_to_greedy_play():
    assert SOLVER.winning_moves(((1, 2), (3,), (1,))) == [((3,), (2,), (1, 1))]

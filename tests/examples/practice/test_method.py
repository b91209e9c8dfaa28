from itertools import groupby

from solutions.games import Solver, TurnSolver, all_lists, all_sets, all_strings, mex


def test_abc190_a_the_starter_needs_strictly_more():
    wins = Solver(lambda p: [(p[1], p[0] - 1)] if p[0] else []).wins
    assert all(wins((mine, theirs)) == (mine > theirs) for mine, theirs in all_lists(range(6), 2))


def test_abc031_c_the_best_reply_need_not_hurt_the_first_player_most():
    stretches = [(1, 5, 2, 3)[: end + 1] for end in (1, 2, 3)]
    assert max(stretches, key=lambda row: sum(row[1::2])) != min(stretches, key=lambda row: sum(row[::2]))


def test_abc027_c_the_runs_are_powers_of_four():
    def wins(n):
        return Solver(lambda x: [y for y in (2 * x, 2 * x + 1) if y <= n]).wins(1)

    assert [len(list(run)) for _, run in groupby(map(wins, range(1, 170)))] == [1, 4, 4, 16, 16, 64, 64]


def test_agc063_a_each_rules_out_the_least_number_of_the_opponent():
    def wins(letters, added):
        if len(added) == len(letters) - 1:
            return letters[mex(added)] == "A"
        return (all if len(added) % 2 else any)(wins(letters, (*added, x)) for x in range(len(letters)))

    for letters in all_strings("AB", range(2, 6)):
        added = []
        for turn in range(len(letters) - 1):
            added.append(next((x for x, c in enumerate(letters) if c == "BA"[turn % 2] and x not in added), -1))
        assert wins(letters, ()) == (letters[mex(added)] == "A")


def test_arc185_a_only_the_last_cards_matter():
    def moves(position):
        mine, theirs, total, m = position
        return [(theirs, mine - {card}, total + card, m) for card in mine if (total + card) % m]

    solver = TurnSolver(moves, lambda p: len(p[0]) == len(p[1]), lambda p: None if p[0] else True)
    for n, m in all_sets(range(1, 9), 2):
        if n <= 4:
            hand = frozenset(range(1, n + 1))
            assert solver.wins((hand, hand, 0, m)) == (not 1 <= n * (n + 1) % m <= n)


def test_1899a_the_first_move_wins_or_none_does():
    def wins(n, rounds):
        return rounds > 0 and any(
            x % 3 == 0 or all(wins(y, rounds - 1) for y in (x - 1, x + 1)) for x in (n - 1, n + 1)
        )

    assert all(wins(n, 5) == (n % 3 != 0) for n in range(1, 13))


def test_1841a_the_winner_changes_once():
    def moves(board):
        for x in set(board):
            start = board.index(x)
            for count in range(2, board.count(x) + 1):
                yield tuple(sorted((*board[:start], x * count, *board[start + count :])))

    wins = Solver(moves, misere=True).wins
    assert [n for n in range(2, 13) if not wins((1,) * n)] == [2, 3, 4]


def test_1844a_the_sum_of_the_amounts_loses():
    wins = Solver(lambda p: [(p[0] - take, *p[1:]) for take in p[1:] if take <= p[0]]).wins
    assert not any(wins((a + b, a, b)) for a, b in all_sets(range(1, 9), 2))


def test_1747c_the_mover_loses_when_the_first_element_is_least():
    wins = Solver(lambda a: [(a[i], *a[1:i], a[0] - 1, *a[i + 1 :]) for i in range(1, len(a)) if a[0]]).wins
    assert all(wins(a) == (a[0] > min(a)) for a in all_lists(range(1, 5), (2, 3, 4)))

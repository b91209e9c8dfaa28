from itertools import combinations, product
from math import gcd

from solutions.examples.parity import lengths
from solutions.games import Solver, all_lists, all_multisets, all_sets


def lowered(piles, i):
    return (*piles[:i], piles[i] - 1, *piles[i + 1 :])


def test_1919a_every_coin_is_removed():
    def moves(wallets):
        return [(theirs, mine - 1) for mine, theirs in (wallets, wallets[::-1]) if mine]

    assert all(lengths(moves, wallets) == [sum(wallets)] for wallets in all_lists(range(1, 5), 2))


def test_832a_the_length_is_a_quotient():
    def moves(position):
        sticks, k = position
        return [(sticks - set(crossed), k) for crossed in combinations(sticks, k)]

    assert all(lengths(moves, (frozenset(range(n)), k)) == [n // k] for n, k in all_lists(range(1, 7), 2))


def test_1672a_each_chop_adds_a_log():
    def moves(logs):
        return [tuple(sorted((*logs[:i], a, x - a, *logs[i + 1 :]))) for i, x in enumerate(logs) for a in range(1, x)]

    assert all(lengths(moves, logs) == [sum(logs) - len(logs)] for logs in all_multisets(range(1, 5), (1, 2, 3)))


def test_1719a_the_length_has_the_parity_of_the_distance():
    def moves(left):
        x, y = left
        return [(x - d, y) for d in range(1, x + 1, 2)] + [(x, y - d) for d in range(1, y + 1, 2)]

    assert all({n % 2 for n in lengths(moves, left)} == {sum(left) % 2} for left in all_lists(range(6), 2))


def test_1365a_the_length_is_the_smaller_count_of_free_lines():
    cells = list(product(range(3), range(4)))

    def moves(claimed):
        return [claimed | {(r, c)} for r, c in cells if all(r != row and c != column for row, column in claimed)]

    for claimed in map(frozenset, all_sets(cells, range(3))):
        assert lengths(moves, claimed) == [min(3 - len({r for r, _ in claimed}), 4 - len({c for _, c in claimed}))]


def test_1972b_the_length_has_the_parity_of_the_face_up_coins():
    def moves(coins):
        for i in range(len(coins)):
            if coins[i]:
                rest = [*coins[i + 1 :], *coins[:i]]
                for end in (0, -1) if rest else ():
                    rest[end] ^= 1
                yield tuple(rest)

    assert all({n % 2 for n in lengths(moves, c)} == {sum(c) % 2} for c in all_lists((0, 1), range(1, 7)))


def test_346a_the_length_comes_from_the_maximum_and_the_gcd():
    def moves(board):
        return [board | {x - y} for x in board for y in board if x > y and x - y not in board]

    for board in map(frozenset, all_sets(range(1, 9), (2, 3))):
        assert lengths(moves, board) == [max(board) // gcd(*board) - len(board)]


def test_1396b_a_majority_wins_and_otherwise_the_total_decides():
    wins = Solver(lambda p: [(lowered(p[0], i), i) for i, x in enumerate(p[0]) if x and i != p[1]]).wins
    for piles in all_multisets(range(1, 5), range(1, 5)):
        assert wins((piles, None)) == (2 * max(piles) > sum(piles) or sum(piles) % 2 == 1)


def test_cses_2208_even_heaps_lose():
    wins = Solver(lambda p: set(product(*({x, max(0, x - 1)} for x in p))) - {p}).wins
    assert all(wins(heaps) == any(x % 2 for x in heaps) for heaps in all_lists(range(1, 6), (1, 2, 3)))


def test_arc192_b_the_odd_piles_decide_and_three_piles_are_special():
    def moves(position):
        fresh, touched = position
        if fresh:
            yield from ((fresh[:i] + fresh[i + 1 :], touched + x - 1) for i, x in enumerate(fresh))
            yield from [(fresh, touched - 1)] if touched else []

    wins = Solver(moves).wins
    for piles in all_multisets(range(1, 5), range(1, 6)):
        odd = sum(x % 2 for x in piles)
        assert wins((piles, 0)) == {1: True, 2: False, 3: odd > 0}.get(len(piles), odd % 2 == 1)


def test_agc010_d_an_odd_count_of_even_numbers_wins():
    def moves(board):
        for after in (lowered(board, i) for i, x in enumerate(board) if x > 1):
            yield tuple(sorted(x // gcd(*after) for x in after))

    wins = Solver(moves).wins
    for board in all_multisets(range(1, 7), (2, 3)):
        if gcd(*board) == 1 and sum(x % 2 == 0 for x in board) % 2:
            assert wins(board)
        if 1 in board:
            assert lengths(moves, board) == [sum(board) - len(board)]


def test_abc398_g_play_ends_in_a_complete_bipartite_graph():
    pairs = list(combinations(range(5), 2))
    cuts = [{(u, v) for u, v in pairs if side[u] != side[v]} for side in all_lists((0, 1), 5)]

    def moves(edges):
        return {edges | {edge} for cut in cuts if edges <= cut for edge in cut - edges}

    assert lengths(moves, frozenset()) == [1 * 4, 2 * 3]

from functools import cache
from itertools import product

from solutions.games import ScoreSolver, Solver, all_multisets, all_sets


def without(items, i):
    return items[:i] + items[i + 1 :]


def picks(items):
    return [(x, without(items, i)) for i, x in enumerate(items)]


def test_630r_odd_boards_win():
    def moves(free):
        return [free - {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} for r, c in free]

    wins = Solver(moves).wins
    assert [wins(frozenset(product(range(n), repeat=2))) for n in range(1, 5)] == [True, False, True, False]


def test_1527b1_with_an_even_number_of_zeros_the_second_player_saves_two():
    def moves(position):
        s, just_reversed = position
        yield from ((-1, (s[:i] + "1" + s[i + 1 :], False)) for i, c in enumerate(s) if c == "0")
        if s != s[::-1] and not just_reversed:
            yield 0, (s[::-1], True)

    score = ScoreSolver(moves).score
    assert {score((s, False)) for s in ("00", "010", "0000", "0110", "00100", "000000", "0011100")} == {-2}


def test_914b_the_second_player_needs_every_count_even():
    wins = Solver(lambda cards: [tuple(y for y in rest if y >= x) for x, rest in picks(cards)]).wins
    assert all(wins(cards) == any(cards.count(x) % 2 for x in cards) for cards in all_multisets(range(4), range(1, 7)))


def test_1215d_each_surplus_pair_of_blanks_is_worth_nine():
    @cache
    def balances(excess, left, right):
        options = [(excess + d, left - 1, right) for d in range(10) if left]
        options += [(excess - d, left, right - 1) for d in range(10) if right]
        return (any if (left + right) % 2 else all)(balances(*o) for o in options) if options else excess == 0

    for left, right in (1, 1), (0, 2), (2, 2), (1, 3), (0, 4):
        assert [excess for excess in range(-20, 21) if balances(excess, left, right)] == [9 * (right - left) // 2]


def test_388c_only_the_middle_cards_are_fought_over():
    def moves(piles):
        """The piles are turned over after each move, so that the mover always takes from the top."""
        return [(pile[0], tuple(p[::-1] for p in (pile[1:], *rest) if p)) for pile, rest in picks(piles)]

    score = ScoreSolver(moves).score
    for piles in all_multisets([(4,), (1, 9), (7, 2), (1, 8, 3), (6, 2, 9)], (1, 2, 3)):
        halves = sum(sum(p[: len(p) // 2]) - sum(p[(len(p) + 1) // 2 :]) for p in piles)
        middles = sorted((p[len(p) // 2] for p in piles if len(p) % 2), reverse=True)
        assert score(piles) == halves + sum(middles[::2]) - sum(middles[1::2])


def test_arc148_d_pairs_are_equal_or_an_even_number_differ_by_half():
    @cache
    def agrees(numbers, excess, m):
        if not numbers:
            return excess == 0
        return all(any(agrees(left, (excess + x - y) % m, m) for y, left in picks(rest)) for x, rest in picks(numbers))

    for m in range(2, 7):
        for numbers in all_multisets(range(m), (2, 4, 6)):
            odd = {x for x in numbers if numbers.count(x) % 2}
            assert agrees(numbers, 0, m) == (len(odd) % 4 == 0 and all((x + m / 2) % m in odd for x in odd))


def test_arc122_d_the_value_is_that_of_the_best_pairing():
    @cache
    def value(numbers):
        replies = ([max(x ^ y, value(left)) for y, left in picks(rest)] for x, rest in picks(numbers))
        return max(map(min, replies), default=0)

    def best_pairing(numbers):
        return min((max(numbers[0] ^ y, best_pairing(left)) for y, left in picks(numbers[1:])), default=0)

    assert all(value(numbers) == best_pairing(numbers) for numbers in all_multisets((0, 1, 3, 4, 6), (4, 6)))


def test_594a_partners_are_half_the_points_apart():
    @cache
    def distance(points):
        if len(points) == 2:
            return points[1] - points[0]
        return (max if len(points) % 2 else min)(distance(rest) for _, rest in picks(points))

    for points in all_sets((0, 1, 3, 7, 8, 12, 20, 22), (2, 4, 6, 8)):
        assert distance(points) == min(b - a for a, b in zip(points, points[len(points) // 2 :], strict=False))

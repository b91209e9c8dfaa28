from functools import cache
from itertools import combinations
from random import Random

from solutions.games import ScoreSolver, all_multisets


def in_turn(gains):
    """The lead of the starter, if the players take these in falling order."""
    ordered = sorted(gains, reverse=True)
    return sum(ordered[::2]) - sum(ordered[1::2])


def hottest_first(switches):
    """Twice the result of the switches (a, b), if Left starts and both players take the hottest."""
    return sum(a + b for a, b in switches) + in_turn(a - b for a, b in switches)


def lead(items, gain):
    """By search, where a turn takes any one item and scores `gain(item, player)`."""

    def moves(position):
        rest, player = position
        return [(gain(item, player), (rest[:i] + rest[i + 1 :], 1 - player)) for i, item in enumerate(rest)]

    return ScoreSolver(moves).score((tuple(items), 0))


def test_abc088_b_the_largest_card_goes_first():
    assert all(lead(cards, lambda a, _: a) == in_turn(cards) for cards in all_multisets(range(1, 5), range(1, 5)))


def test_1472d_a_number_is_a_switch_of_its_own_size():
    for numbers in all_multisets(range(1, 6), range(1, 5)):
        switches = [(0, -a) if a % 2 else (a, 0) for a in numbers]
        assert 2 * lead(numbers, lambda a, player: a * (a % 2 == player)) == hottest_first(switches)


def test_1914e2_a_colour_is_a_switch():
    rng = Random(0)
    for _ in range(50):
        colours = [(rng.randint(1, 9), rng.randint(1, 9)) for _ in range(4)]
        kept = lead(colours, lambda marbles, player: marbles[player] - 1)
        assert 2 * kept == hottest_first([(a - 1, 1 - b) for a, b in colours])


def test_kupc2018_f_a_bonus_can_be_split_between_its_cards():
    rng, cards = Random(0), frozenset(range(5))
    for _ in range(20):
        worth = [rng.randint(1, 9) for _ in cards]
        bonus = {pair: rng.randint(1, 9) for pair in rng.sample(list(combinations(cards, 2)), 4)}

        def moves(position, worth=worth, bonus=bonus):
            mine, yours = position
            for card in cards - mine - yours:
                completed = sum(extra for pair, extra in bonus.items() if set(pair) - mine == {card})
                yield worth[card] + completed, (yours, mine | {card})

        doubled = [2 * worth[card] + sum(extra for pair, extra in bonus.items() if card in pair) for card in cards]
        assert 2 * ScoreSolver(moves).score((frozenset(), frozenset())) == in_turn(doubled)


def test_725f_only_stacks_with_the_hotter_photo_on_top_are_fought_over():
    def moves(position):
        stacks, player, passes = position
        if passes < 2:
            yield 0, (stacks, 1 - player, passes + 1)
            for i, stack in enumerate(stacks):
                if stack:
                    yield stack[0][player], ((*stacks[:i], stack[1:], *stacks[i + 1 :]), 1 - player, 0)

    rng = Random(0)
    for _ in range(40):
        stacks = tuple(tuple((rng.randint(0, 6), rng.randint(0, 6)) for _ in range(2)) for _ in range(3))
        fought = [(a, -b) for top, below in stacks if sum(top) >= sum(below) for a, b in (top, below)]
        quiet = sum(max(a - d, 0) - max(b - c, 0) for (a, b), (c, d) in stacks if a + b < c + d)
        assert 2 * ScoreSolver(moves).score((stacks, 0, 0)) == hottest_first(fought) + 2 * quiet


def test_arc116_f_even_sequences_are_switches_between_odd_ones():
    @cache
    def play(rows, maximise):
        results = [
            play((*rows[:i], shorter, *rows[i + 1 :]), not maximise)
            for i, row in enumerate(rows)
            for shorter in (row[1:], row[:-1])
            if shorter
        ]
        return (max if maximise else min)(results) if results else sum(row[0] for row in rows)

    def middle(row, maximiser_starts):
        if len(row) == 1:
            return row[0]
        before, centre, after = row[len(row) // 2 - 1 : len(row) // 2 + 2]
        return min(centre, max(before, after)) if maximiser_starts else max(centre, min(before, after))

    rng = Random(0)
    for _ in range(30):
        rows = tuple(tuple(rng.choices(range(9), k=rng.randint(1, most))) for most in (5, 4, 2))
        even = [row for row in rows if len(row) % 2 == 0]
        starts = len(even) % 2 == 0
        switches = [sorted((middle(row[1:], starts), middle(row[:-1], starts)), reverse=True) for row in even]
        settled = sum(middle(row, starts) for row in rows if len(row) % 2)
        assert 2 * play(rows, True) == 2 * settled + hottest_first(switches)

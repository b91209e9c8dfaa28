import random
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product
from math import inf

import pytest

from solutions.examples.partisan import SEARCH, moves, simplest, value
from solutions.games import Game, PartisanSolver, parse, value_of
from solutions.problems.advance_or_eat import rules as advance_or_eat


def stacks(tallest):
    return ["".join(chips) for height in range(tallest + 1) for chips in product("LR", repeat=height)]


def predicted(total):
    return "L" if total > 0 else "R" if total < 0 else "P"


def test_the_sign_of_the_total_decides_sums_of_stacks():
    for three in combinations_with_replacement(stacks(4), 3):
        assert SEARCH.outcome(three) == predicted(sum(map(value, three)))


def test_simplest_is_the_first_number_in_order_of_simplicity():
    by_simplicity = sorted((Fraction(n, 16) for n in range(-64, 65)), key=lambda x: (x.denominator, abs(x)))
    for low, high in combinations([-inf, *(Fraction(n, 8) for n in range(-24, 25)), inf], 2):
        assert simplest(low, high) == next(x for x in by_simplicity if low < x < high)
    with pytest.raises(ValueError, match="not a number"):
        simplest(0, 0)


def test_the_theorem_and_its_lemma_hold_in_random_games_of_numbers():
    rng = random.Random(13)
    options, values = [((), ())], [Fraction(0)]
    while len(options) < 30:
        left, right = (rng.choices(range(len(options)), k=rng.randint(0, 2)) for _ in range(2))
        low, high = max((values[p] for p in left), default=-inf), min((values[p] for p in right), default=inf)
        if low < high:
            x = simplest(low, high)
            if x > 0 or x.denominator > 1:
                assert low >= x - Fraction(1, x.denominator)
            options.append((left, right))
            values.append(x)
    assert max(x.denominator for x in values) >= 4

    def side(player):
        return lambda parts: [(*parts[:i], q, *parts[i + 1 :]) for i, p in enumerate(parts) for q in options[p][player]]

    search = PartisanSolver(side(0), side(1))
    for parts in combinations_with_replacement(range(30), 3):
        assert search.outcome(parts) == predicted(sum(values[p] for p in parts))


def test_the_two_move_test_admits_only_numbers():
    rng = random.Random(2)
    options, games, refused = [(set(), set())], [Game()], 0
    while len(options) < 300:
        # Draw from one position and its options, so that moves are often related.
        near = rng.randrange(len(options))
        pool = [0, near, *options[near][0], *options[near][1]]
        left, right = (set(rng.choices(pool, k=rng.randint(0, 2))) for _ in range(2))
        game = Game([games[p] for p in left], [games[p] for p in right])
        if all(b in options[a][1] or a in options[b][0] or options[a][1] & options[b][0] for a in left for b in right):
            assert game.is_number
            options.append((left, right))
            games.append(game)
        else:
            refused += not game.is_number
    assert refused > 20
    assert sum(bool(left and right) for left, right in options) > 5


def test_stacks_pass_the_two_move_test():
    for stack in stacks(6):
        for a, b in product(moves(stack, "L"), moves(stack, "R")):
            assert b in moves(a, "R") or a in moves(b, "L")


def test_the_largest_denominator_need_not_have_the_cheapest_move():
    """The chapter's two positions are columns of Advance or Eat, with White as Left."""

    def side(colour):
        return lambda column: [after for after, _ in advance_or_eat.moves((column, colour))]

    games = [value_of(tuple(column), side("W"), side("B")) for column in (".W.", ".BW")]
    assert games == [parse("{-1|0}"), parse("{-1/4|1/2}")] == [Fraction(-1, 2), 0]
    costs = [
        game - max(value_of(after, side("W"), side("B")) for after in side("W")(tuple(column)))
        for game, column in zip(games, (".W.", ".BW"), strict=True)
    ]
    assert costs == [Fraction(1, 2), Fraction(1, 4)]


def test_the_best_move_in_the_largest_denominator_wins():
    for parts in combinations_with_replacement(stacks(3), 3):
        if SEARCH.wins(parts, "L"):
            *others, chosen = sorted(parts, key=lambda stack: (value(stack).denominator, value(stack)))
            assert not SEARCH.wins((*others, max(moves(chosen, "L"), key=value)), "R")


def test_exercise_adding_halves():
    assert SEARCH.outcome(("LR", "LR", "LR", "RR")) == "R"
    assert SEARCH.outcome(("LR", "RL")) == "P"


def test_exercise_simplest_numbers():
    for text, number in {"{1/4|2}": 1, "{-3|-1/2}": -1, "{1/4|7/8}": Fraction(1, 2)}.items():
        assert parse(text) == number


def test_exercise_the_only_move_that_left_can_afford():
    assert [value(stack) for stack in ("LRL", "RL")] == [0.75, -0.5]
    assert SEARCH.winning_moves(("LRL", "RL"), "L") == [("LR", "RL")]


def test_exercise_a_heap_that_is_no_number():
    left, right = (lambda n: [n - 1] * (n >= 1)), (lambda n: [n - 2] * (n >= 2))
    assert [value_of(n, left, right) for n in (1, 2)] == [1, parse("{1|0}")]
    assert PartisanSolver(left, right).outcome(2) == "N"

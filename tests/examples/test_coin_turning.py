from functools import partial
from itertools import combinations, product
from random import Random

import pytest

from solutions.examples.coin_turning import any_run, crossed, exactly_two, moves, total, up_to_three, value
from solutions.examples.figures.coin_turning import larger_options
from solutions.games import Solver, mex
from solutions.problems.nim_product.rules import mul
from solutions.problems.nim_product.solution import solve

RULES = [exactly_two, up_to_three, any_run]


def subsets(coins):
    return [frozenset(heads) for count in range(len(coins) + 1) for heads in combinations(coins, count)]


def random_rule(seed):
    rng = Random(seed)
    sets = [[{coin, *rng.choice(subsets(range(coin)))} for _ in range(rng.randint(0, 5))] for coin in range(7)]
    return sets.__getitem__


@pytest.mark.parametrize(
    ("rule", "coins"),
    [
        *((rule, range(7)) for rule in [*RULES, random_rule(1), random_rule(2)]),
        (crossed(any_run, exactly_two), list(product(range(3), repeat=2))),
    ],
)
def test_a_position_is_worth_the_xor_of_its_heads(rule, coins):
    grundy = Solver(partial(moves, rule)).grundy
    assert all(grundy(heads) == total(rule, heads) for heads in subsets(coins))


def test_the_patterns_of_the_three_rules():
    assert all(value(exactly_two, x) == x for x in range(64))
    assert all(value(any_run, x) == (x + 1) & -(x + 1) for x in range(64))
    assert [value(up_to_three, x) for x in range(64)] == [n for n in range(128) if n.bit_count() % 2]


def test_a_crossed_game_multiplies_the_values():
    for across, down in product([*RULES, random_rule(3)], repeat=2):
        rule = crossed(across, down)
        for x, y in product(range(6), repeat=2):
            assert value(rule, (x, y)) == mul(value(across, x), value(down, y))


def test_larger_options_do_not_change_a_product():
    for a, b in product(range(8), repeat=2):
        others = product(set(range(12)) - {a}, set(range(12)) - {b})
        assert mex(mul(x, b) ^ mul(a, y) ^ mul(x, y) for x, y in others) == mul(a, b)


def test_the_laws_of_the_product():
    for a, b, c in product(range(16), repeat=3):
        assert mul(a, b ^ c) == mul(a, b) ^ mul(a, c)
        assert mul(mul(a, b), c) == mul(a, mul(b, c))
        assert mul(a, b) == mul(b, a)
        assert (mul(a, b) == 0) == (0 in (a, b))


def test_the_worked_products():
    assert mul(5, 6) == 8
    assert [row[1:] for row in larger_options().rows] == [[0, 1], [3, 0], [1, 3]]
    assert mul(0, 2) ^ mul(2, 1) ^ mul(0, 1) ^ mul(3, 2) == 3


def test_exercise_the_winning_move_turns_two_heads():
    assert Solver(partial(moves, exactly_two)).winning_moves(frozenset({1, 2, 3, 4, 9})) == [{1, 2, 3}]


def test_exercise_two_times_two():
    corners = partial(moves, crossed(exactly_two, exactly_two))
    grundy, head = Solver(corners).grundy, frozenset({(2, 2)})
    assert sorted(map(grundy, corners(head))) == [0, 1, 2, 2]
    assert grundy(head) == 3


def test_exercise_products_by_the_laws():
    assert (mul(2, 3), mul(3, 3)) == (1, 2)


def test_exercise_a_head_among_solid_rectangles():
    assert (value(any_run, 3), value(any_run, 7), solve(4, 8)) == (4, 8, 11)
    assert value(crossed(any_run, any_run), (3, 7)) == 11

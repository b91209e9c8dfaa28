"""Seeded random games, against a plain search that knows no theory. A tree is a pair (left trees, right trees)."""

import random
from fractions import Fraction
from functools import cache

import pytest

from solutions.games import Game, parse, value_of

ZERO = ((), ())
STAR = ((ZERO,), (ZERO,))


def integer(n):
    return ZERO if n == 0 else ((integer(n - 1),), ()) if n > 0 else ((), (integer(n + 1),))


def negative(tree):
    return tuple(map(negative, tree[1])), tuple(map(negative, tree[0]))


@cache
def starter_wins(player, *trees):
    return any(
        not starter_wins(1 - player, *trees[:index], option, *trees[index + 1 :])
        for index, tree in enumerate(trees)
        for option in tree[player]
    )


def outcome(*trees):
    return "PRLN"[2 * starter_wins(0, *trees) + starter_wins(1, *trees)]


def random_tree(rng, depth, kind):
    if depth == 0 or rng.random() < 0.15:
        return rng.choice([ZERO, STAR]) if kind == "small" else integer(rng.randint(-3, 3))
    counts = [0, 1, 1, 2] if kind == "any" else [1, 1, 2, 3]
    sides = [[random_tree(rng, depth - 1, kind) for _ in range(rng.choice(counts))] for _ in range(2)]
    if kind == "hot":
        sides[0].append(((integer(rng.randint(2, 6)),), (integer(rng.randint(-1, 2)),)))
        sides[1].append(((integer(rng.randint(-2, 1)),), (integer(rng.randint(-6, -2)),)))
    return tuple(sides[0]), tuple(sides[1])


def value(tree):
    return value_of(tree, lambda node: node[0], lambda node: node[1])


@cache
def tree_of(game):
    return tuple(map(tree_of, game.left)), tuple(map(tree_of, game.right))


@pytest.fixture(params=["any", "small", "hot"])
def triples(request):
    rng = random.Random(request.param)
    depths = [1, 2, 2] if request.param == "hot" else [2, 3, 3]
    return [[random_tree(rng, depth, request.param) for depth in rng.sample(depths, 3)] for _ in range(60)]


def test_outcomes_and_comparisons_agree_with_search(triples):
    for a, b, _ in triples:
        g, h = value(a), value(b)
        assert g.outcome == outcome(a)
        assert (g + h).outcome == outcome(a, b)
        assert g.compare(h) == {"L": ">", "R": "<", "P": "=", "N": "||"}[outcome(a, negative(b))]


def test_a_form_equals_its_game_and_has_nothing_left_to_simplify(triples):
    def at_least(a, b):
        return outcome(a, negative(b)) in "LP"

    for tree in (tree for triple in triples for tree in triple):
        form = tree_of(value(tree))
        assert outcome(tree, negative(form)) == "P"
        for game in (form, negative(form)):
            assert not any(at_least(a, b) for a in game[0] for b in game[0] if a is not b)
            assert not any(at_least(game, reply) for option in game[0] for reply in option[1])


def test_sums_form_a_group(triples):
    for g, h, k in (map(value, triple) for triple in triples):
        assert g - g == 0
        assert g + h == h + g
        assert (g + h) + k == g + (h + k)
        assert -(g + h) == -g - h
        assert 3 * g == g + g + g


def test_means_add_and_a_sum_is_no_hotter_than_its_terms(triples):
    for g, h, _ in (map(value, triple) for triple in triples):
        assert (g + h).mean == g.mean + h.mean
        assert (g + h).temperature <= max(g.temperature, h.temperature)


def test_cooling_is_additive_and_the_thermograph_shows_its_stops(triples):
    for g, h, _ in (map(value, triple) for triple in triples):
        for t in (0, Fraction(1, 4), 1, Fraction(5, 2), max(0, g.temperature)):
            assert (g + h).cooled(t) == g.cooled(t) + h.cooled(t)
            assert g.thermograph.at(t) == g.cooled(t).stops
        if not g.is_number:
            assert not g.cooled(g.temperature).is_number
            assert g.cooled(g.temperature + Fraction(1, 1024)) == g.mean


def test_stops_are_where_the_winner_changes(triples):
    nudge = Fraction(1, 64)
    for tree, _, _ in triples[:20]:
        left, right = value(tree).stops
        handicap = [tree_of(Game() - x) for x in (left - nudge, left + nudge, right - nudge, right + nudge)]
        assert [starter_wins(0, tree, x) for x in handicap[:2]] == [True, False]
        assert [starter_wins(1, tree, x) for x in handicap[2:]] == [False, True]


def test_what_is_printed_parses_back(triples):
    for g, h, _ in (map(value, triple) for triple in triples):
        for game in (g, g + h, g - Fraction(7, 4), (g - h).cooled(0.5)):
            assert parse(str(game)) == game


def test_ups_and_stars_agree_with_search():
    up = ((ZERO,), (STAR,))
    heaps = [ZERO]
    for _ in range(3):
        heaps.append((tuple(heaps), tuple(heaps)))
    for ups in range(-5, 6):
        for star, heap in enumerate(heaps):
            game = ups * parse("↑") + parse(f"*{star}")
            terms = [up if ups > 0 else negative(up)] * abs(ups)
            assert game.outcome == outcome(heap, *terms)
            assert outcome(negative(tree_of(game)), heap, *terms) == "P"
            assert Game(game.left, game.right) == game
            assert all(parse(str(game + x)) == game + x for x in (0, 2, -0.5))


def test_there_are_22_games_born_by_day_two():
    def subsets(games):
        return [[game for bit, game in enumerate(games) if mask >> bit & 1] for mask in range(2 ** len(games))]

    games = [Game()]
    for count in (4, 22):
        games = list({Game(left, right) for left in subsets(games) for right in subsets(games)})
        assert len(games) == count

"""The chapter's definitions, applied to plain trees: a region is an integer or a pair (left options, right options)."""

import random
from fractions import Fraction
from functools import cache

import pytest

from solutions.examples.hot_games import bounds, score
from solutions.games import Game, parse

# With integer scores and three levels of moves, walls meet only at multiples of 1/8.
TAXES = [Fraction(n, 8) for n in range(8 * 8 + 1)]


@cache
def forced(region, t):
    """The scores under tax t if the starter has to move."""
    return max(walls(option, t)[1] for option in region[0]) - t, min(walls(option, t)[0] for option in region[1]) + t


@cache
def temperature(region):
    return 0 if isinstance(region, int) else next(t for t in TAXES if len(set(forced(region, t))) == 1)


def walls(region, t):
    return (region, region) if isinstance(region, int) else forced(region, min(t, temperature(region)))


@cache
def play(regions, player):
    results = [
        play((*regions[:i], option, *regions[i + 1 :]), 1 - player)
        for i, region in enumerate(regions)
        if not isinstance(region, int)
        for option in region[player]
    ]
    return (max, min)[player](results) if results else sum(regions)


def random_region(rng, depth):
    if depth == 0 or rng.random() < 0.25:
        return rng.randint(-6, 6)
    while True:
        region = tuple(tuple(random_region(rng, depth - 1) for _ in range(rng.randint(1, 2))) for _ in range(2))
        if play((region,), 0) >= play((region,), 1):
            return region


def game_of(region):
    return Game() + region if isinstance(region, int) else Game(map(game_of, region[0]), map(game_of, region[1]))


@pytest.fixture(scope="module")
def sums():
    rng = random.Random(14)
    return [tuple(random_region(rng, depth) for depth in (3, 2, rng.randint(0, 2))) for _ in range(150)]


def test_the_two_claims_of_the_proof(sums):
    for regions in sums:
        for t in TAXES[::5]:
            both = [walls(region, t) for region in regions]
            base = sum(right for _, right in both)
            assert play(regions, 1) >= base - t
            assert all(play(regions, 0) >= base + left - right for left, right in both)


def test_the_score_is_within_the_top_temperature_of_the_total_mean(sums):
    for regions in sums:
        mean = sum(walls(region, TAXES[-1])[0] for region in regions)
        top = max(map(temperature, regions))
        assert mean - top <= play(regions, 1) <= mean <= play(regions, 0) <= mean + top


def test_the_library_and_the_example_follow_the_same_definitions(sums):
    for regions in sums:
        games = tuple(map(game_of, regions))
        for region, game in zip(regions, games, strict=True):
            assert max(0, game.temperature) == temperature(region)
            assert all(game.thermograph.at(t) == walls(region, t) for t in TAXES[::3])
        for player in (0, 1):
            low, high = bounds(games, player == 0)
            assert low <= score(games, player == 0) == play(regions, player) <= high


def test_a_score_other_than_zero_names_the_winner_of_the_last_move(sums):
    for regions in sums:
        outcome = sum(map(game_of, regions)).outcome
        for player, left_wins in enumerate((outcome in "LN", outcome == "L" or outcome == "P")):
            assert play(regions, player) == 0 or left_wins == (play(regions, player) > 0)


def test_the_answers_to_the_exercises():
    assert (parse("{{8|4}|0}").mean, parse("{{8|4}|0}").temperature) == (3, 3)
    assert (parse("{{20|4}|0}").mean, parse("{{20|4}|0}").temperature) == (4, 4)
    assert parse("{{100|4}|0}").thermograph == parse("{{20|4}|0}").thermograph

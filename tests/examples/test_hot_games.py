"""The chapter's definitions, applied to plain trees: a region is an integer or a pair (left options, right options)."""

import random
from fractions import Fraction
from functools import cache

import pytest

from solutions.examples.figures.hot_games import REGIONS, G, one_game
from solutions.examples.hot_games import bounds, estimate, lefts_move, score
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


def test_each_step_of_the_proof_against_every_play_of_right_s(sums):
    def after(regions, index, option):
        return (*regions[:index], option, *regions[index + 1 :])

    def rights_turn(regions, tax):
        scores = []
        for index, region in enumerate(regions):
            for option in () if region.is_number else region.right:
                moved = after(regions, index, option)
                assert estimate(moved, tax, index) >= estimate(regions, tax) - tax
                scores.append(lefts_turn(moved, tax, index))
        return min(scores) if scores else sum(region.mean for region in regions)

    def lefts_turn(regions, tax, last):
        if all(region.is_number for region in regions):
            return sum(region.mean for region in regions)
        index, option, lowered = lefts_move(regions, tax, last)
        moved = after(regions, index, option)
        assert estimate(regions, lowered, last) == estimate(regions, tax, last) <= estimate(moved, lowered) - lowered
        return rights_turn(moved, lowered)

    for regions in sums[:50]:
        games, top = tuple(map(game_of, regions)), max(map(temperature, regions))
        assert lefts_turn(games, top, None) >= bounds(games, True)[0]
        assert rights_turn(games, top) >= bounds(games, False)[0]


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


def test_the_worked_examples():
    assert score((G,) * 4, True) == score((G,) * 4, False) == 4 * 3
    assert [G.thermograph.at(t)[1] for t in (1, Fraction(5, 2))] == [2, Fraction(5, 2)]
    assert [region.mean for region in REGIONS] == [2, 3, 3, 0]
    assert [row[2:] for row in one_game().rows] == [[3, 8], [3, 5], [3, 8], [3, 5], [3, 8], [3, 6], [1, 7]]


def test_exercise_the_hotter_switch_is_better():
    hot, large = ((5,), (1,)), ((10,), (8,))
    assert (play((5, large), 1), play((hot, 10), 1)) == (13, 11)


def test_exercise_six_copies():
    regions = (*[G] * 6, parse("-14"))
    assert (bounds(regions, False), score(regions, False)) == ((1, 4), 2)


def test_exercise_a_score_of_zero_does_not_name_the_winner():
    games = parse("0"), parse("{0|0}")
    assert [(score((game,), True), game.outcome) for game in games] == [(0, "P"), (0, "N")]


def test_exercise_a_threat_that_must_be_answered():
    assert (parse("{{8|4}|0}").mean, parse("{{8|4}|0}").temperature) == (3, 3)
    assert (parse("{{20|4}|0}").mean, parse("{{20|4}|0}").temperature) == (4, 4)
    assert parse("{{100|4}|0}").thermograph == parse("{{20|4}|0}").thermograph

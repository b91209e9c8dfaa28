import runpy
from functools import reduce
from operator import xor

import pytest

from solutions.games import Outcome, counterexample, suggest
from solutions.games.language import speaking
from solutions.judge.own_game import OwnGame
from solutions.site.pages.comments import passages
from solutions.site.parts.lab import PRESETS, presets

# Each preset's guess is wrong on purpose. These are its smallest counterexample and the guess that a reader should reach.
KNOWN = {
    "subtraction": (2, lambda heap: heap % 7 not in (0, 2)),
    "two_heaps": ((1, 1), lambda heaps: any(heap % 2 for heap in heaps)),
    "grundy_numbers": ((1, 2), lambda heaps: heaps[0] ^ heaps[1]),
    "misere": (2, lambda heap: heap % 4 != 1),
    "splitting": (4, lambda pins: pins > 0),
    "many_piles": ((1, 1), lambda piles: reduce(xor, (pile % 3 for pile in piles)) != 0),
    "parameter": ((1, 1), lambda game: game[0] % (game[1] + 1) != 0),
    "string": ("bab", lambda word: (len(word) - len(word.strip("a"))) % 2 == 1),
    "tree": (((1, 2),), lambda tree: sum(depth(tree, child) - 1 for _, child in tree) % 2 == 1),
    "scores": ((1, 1, 1), lambda cards: sum(cards[::-2]) - sum(cards[-2::-2])),
    "unequal_players": (4, lambda heap: heap % 4 >= 2),
}


def depth(tree, vertex):
    return next((1 + depth(tree, parent) for parent, child in tree if child == vertex), 0)


def run(name):
    (path,) = PRESETS.glob(f"p*_{name}.py")
    return runpy.run_path(str(path))


@pytest.mark.parametrize("name", [preset["name"] for preset in presets()])
def test_guess_is_wrong_and_the_table_suggests_a_rule(name):
    preset = run(name)
    assert counterexample(preset["guess"], preset["table"]) is not None
    assert suggest(preset["table"], features=preset.get("features", ()))


@pytest.mark.parametrize("name", [preset["name"] for preset in presets()])
def test_it_is_ready_for_a_stress_test(name):
    game = OwnGame(run(name), "game.py")
    assert len({game.trial(case).expected for case in game.tiny_cases()}) > 1


def test_every_comment_has_its_japanese():
    with speaking("ja"):
        comments = [passage.text for preset in presets() for passage in passages(preset["code"])]
    assert comments
    assert [text for text in comments if text.isascii()] == []


@pytest.mark.parametrize("name", KNOWN)
def test_smallest_counterexample_and_the_right_rule(name):
    preset, (smallest, right) = run(name), KNOWN[name]
    assert counterexample(preset["guess"], preset["table"]) == smallest
    assert counterexample(right, preset["table"]) is None


def test_the_preset_about_draws_has_all_three_outcomes():
    assert set(run("draws")["table"].values.values()) == set(Outcome)

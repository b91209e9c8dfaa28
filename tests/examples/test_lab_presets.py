import runpy

import pytest

from solutions.games import Outcome, counterexample, suggest
from solutions.site.parts.lab import PRESETS, presets

# Each preset's guess is wrong on purpose. These are its smallest counterexample and the guess that a reader should reach.
KNOWN = {
    "subtraction": (2, lambda heap: heap % 7 not in (0, 2)),
    "two_heaps": ((1, 1), lambda heaps: any(heap % 2 for heap in heaps)),
    "grundy_numbers": ((1, 2), lambda heaps: heaps[0] ^ heaps[1]),
    "misere": (2, lambda heap: heap % 4 != 1),
    "splitting": (4, lambda pins: pins > 0),
}


def run(name):
    (path,) = PRESETS.glob(f"p*_{name}.py")
    return runpy.run_path(str(path))


@pytest.mark.parametrize("name", [preset["name"] for preset in presets()])
def test_guess_is_wrong_and_the_table_suggests_a_rule(name):
    preset = run(name)
    assert counterexample(preset["guess"], preset["table"]) is not None
    assert suggest(preset["table"])


@pytest.mark.parametrize("name", KNOWN)
def test_smallest_counterexample_and_the_right_rule(name):
    preset, (smallest, right) = run(name), KNOWN[name]
    assert counterexample(preset["guess"], preset["table"]) == smallest
    assert counterexample(right, preset["table"]) is None


def test_the_preset_about_draws_has_all_three_outcomes():
    assert set(run("draws")["table"].values.values()) == set(Outcome)

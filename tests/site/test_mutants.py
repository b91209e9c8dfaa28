"""The measure of the inputs must itself be able to fail."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from solutions.judge.inprocess import OwnProgram
from solutions.problems import load
from solutions.site.checks import mutation
from solutions.site.checks.mutants import edits_of, matching, mutants_of, mutated

SOURCE = """
from math import isqrt
NEVER = 10**18
total = 0
for n in range(1, 21):
    total += n * 2**40
steps = 0
while steps < 15:
    steps += 1
print(total, steps, min(NEVER, 10**15 + 0), isqrt(10**18 - 1))
"""


@pytest.mark.parametrize(
    ("name", "column", "printed"),
    [
        ("int32: total += n * 2 ** 40", 0, 0),
        ("first 10: range(1, 21)", 0, 55 * 2**40),
        ("all but last: range(1, 21)", 0, 190 * 2**40),
        ("first 10: while steps < 15", 1, 10),
        ("flip to <=: steps < 15", 1, 16),
        ("1000000000 for: 10 ** 18", 2, 10**9),
        ("float: isqrt(10 ** 18 - 1)", 3, 10**9),
    ],
)
def test_each_kind_of_slip_does_what_its_name_says(name, column, printed):
    mutant = next(each for each in edits_of(SOURCE, 10**18) if each.name == name)
    program = OwnProgram(load("harlequin").solution, mutated(SOURCE, [mutant]))
    assert int(program.run("").split()[column]) == printed


def test_weak_inputs_and_false_excuses_are_both_found(monkeypatch):
    problem = replace(load("harlequin"))
    vars(problem)["larger_inputs"] = SimpleNamespace(mid_size=lambda rng: [], LARGEST={})
    monkeypatch.setattr(mutation, "harmless_patterns", lambda _: {"all but last: *": "", "misspelt": ""})
    assert {
        "survives: first 10: apples",
        "listed as harmless, but rejected: all but last: apples",
        "harmless.toml names no mutant: misspelt",
    } < set(mutation.complaints(problem))


def test_a_star_between_spaces_is_a_product():
    mutants = mutants_of(load("circle_game"))
    assert [each.name for each in matching(["int*: k * k"], mutants)] == ["int32: k * k"]

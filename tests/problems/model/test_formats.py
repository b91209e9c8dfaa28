"""Inputs whose cases are not counted, numbered answers and answers with a tolerance."""

from dataclasses import replace

import pytest

from solutions.judge.compare import is_right
from solutions.problems import load
from solutions.problems.model.reader import InputError
from solutions.problems.model.spec import Numbering

CASES = [(2, 1), (5, 2)]


def variant(**changes):
    problem = load("circle_game")
    return replace(problem, spec=replace(problem.spec, **changes))


@pytest.mark.parametrize(
    ("changes", "text"),
    [
        ({"cases_end": "0 0"}, "2 1\n5 2\n0 0\n"),
        ({"cases_end": ""}, "2 1\n5 2\n"),
        ({"numbering": Numbering("Test {}\n")}, "2\nTest 1\n2 1\nTest 2\n5 2\n"),
    ],
)
def test_reading_undoes_writing(changes, text):
    assert variant(**changes).write(CASES) == text
    assert variant(**changes).read(text) == CASES


@pytest.mark.parametrize(
    ("end", "text", "said"),
    [("0 0", "2 1\n", "the input ends"), ("0 0", "2 1\n0 0\n7", "should have ended"), ("", "", "t = 0 breaks")],
)
def test_a_bad_ending_is_named(end, text, said):
    with pytest.raises(InputError, match=said):
        variant(cases_end=end).read(text)


def test_answers_are_numbered():
    assert variant(numbering=Numbering(output="Test {}: ")).output(["Yes", "No"]) == "Test 1: Yes\nTest 2: No"


@pytest.mark.parametrize(
    ("output", "right"),
    [
        ("0.5 1", True),
        ("5.000000001e-1 1.0", True),
        ("0.51 1", False),
        ("nan 1", False),
        ("0.5", False),
        ("x 1", False),
    ],
)
def test_a_tolerance_applies_to_each_number(output, right):
    assert is_right(variant(tolerance=1e-9), CASES, output, "0.500 1.000") == right

"""The reference page keeps up with the package."""

import re

import pytest

from solutions import games
from solutions.games import budget, heaps, proof, table
from solutions.games.language import LANGUAGES
from solutions.games.values import effort, from_rules, printing
from solutions.site.pages.page import Page


@pytest.fixture(params=LANGUAGES)
def text(request):
    return Page("manual/api.md", request.param).text


def stated_limits(text):
    """The numbers in the second column of each row of a page's table of limits."""
    cells = re.findall(r"^\| (?!-).*? \| (.*?) \|", text.partition("{#limits}")[2], re.MULTILINE)
    return [[int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d+)*", cell)] for cell in cells]


def test_every_public_name_is_there(text):
    assert sorted(re.findall(r"^::: solutions\.games\.(\w+)", text, re.MULTILINE)) == sorted(games.__all__)


def test_the_stated_limits_are_the_real_ones(text):
    rows = {
        1: [budget.DEFAULT_LIMIT, budget.DEFAULT_LIMIT * budget.MOVES_PER_POSITION, budget.BYTES_PER_POSITION],
        2: [budget.MAX_GROWTH],
        3: [table.MAX_CELLS],
        4: [table.MAX_SHOWN],
        5: [heaps.OCTAL_HEAPS, heaps.MAX_DIGITS],
        6: [heaps.SUBTRACTION_HEAPS, heaps.SUBTRACTION_MOVES, heaps.MAX_AMOUNTS],
        8: [proof.MAX_POSITIONS, proof.DEFAULT_MOVES],
    }
    stated = stated_limits(text)
    for row, numbers in rows.items():
        assert stated[row] == numbers


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_stated_limits_on_values_are_the_real_ones(language):
    _, text, steps, moves, *_ = stated_limits(Page("manual/values.md", language).text)
    assert text[:3] == [printing.MAX_LENGTH, printing.MAX_NESTING, printing.MAX_DIGITS]
    assert steps == [effort.MAX_STEPS]
    assert moves == [from_rules.DEFAULT_LIMIT]

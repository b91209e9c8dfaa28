"""The reference page keeps up with the package."""

import re

import pytest

from solutions import games
from solutions.games import heaps, limits, table
from solutions.games.language import LANGUAGES
from solutions.games.values import effort, from_rules, printing
from solutions.site.page import Page


@pytest.fixture(params=LANGUAGES)
def text(request):
    return Page("manual/api.md", request.param).text


def test_every_public_name_is_there(text):
    assert sorted(re.findall(r"^::: solutions\.games\.(\w+)", text, re.MULTILINE)) == sorted(games.__all__)


def test_the_stated_limits_are_the_real_ones(text):
    rows = {
        1: [limits.DEFAULT_LIMIT, limits.DEFAULT_LIMIT * limits.MOVES_PER_POSITION, limits.BYTES_PER_POSITION],
        2: [limits.MAX_GROWTH],
        3: [table.MAX_CELLS],
        4: [table.MAX_SHOWN],
        5: [heaps.OCTAL_HEAPS, heaps.MAX_DIGITS],
        6: [heaps.SUBTRACTION_HEAPS, heaps.SUBTRACTION_MOVES, heaps.MAX_AMOUNTS],
        8: [effort.MAX_STEPS],
        9: [printing.MAX_LENGTH, printing.MAX_NESTING, printing.MAX_DIGITS],
        10: [from_rules.DEFAULT_LIMIT],
    }
    stated = re.findall(r"^\| .*? \| (.*?) \|", text.partition("{#limits}")[2], re.MULTILINE)
    for row, numbers in rows.items():
        assert re.findall(r"\d+(?:,\d+)*", stated[row]) == [f"{number:,}" for number in numbers]

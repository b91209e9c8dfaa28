import re

import pytest

from solutions.site.checks.translations import require_confirmed, require_same_outline
from solutions.site.pages.page import Page
from solutions.site.pages.syntax import blocks
from tests.support import PAGE_NAMES

JAPANESE = "[ぁ-ヿ一-鿿、。]"


@pytest.mark.parametrize("name", PAGE_NAMES)
def test_the_languages_changed_together(name):
    require_same_outline(name)
    require_confirmed(name)


@pytest.mark.parametrize("name", PAGE_NAMES)
def test_no_line_break_inside_japanese_prose(name):
    prose = "\n".join(block if isinstance(block, str) else "" for block in blocks(Page(name, "ja").body))
    assert not re.findall(rf".*{JAPANESE}\n *{JAPANESE}.*", prose)

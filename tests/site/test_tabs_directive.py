"""Which blocks `@@ tabs` joins."""

import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from solutions.site.pages.page import Page
from solutions.site.parts.language_tabs import tabs

PYTHON, CPP = "```python\npy\n```\n\n", "```cpp\ncc\n```\n\n"
FOLDED = '??? note "Fold"\n\n' + "".join(f"    {line}\n" for line in (PYTHON + CPP).splitlines())


@pytest.mark.parametrize(
    ("text", "sets"),
    [
        (PYTHON + CPP, 1),
        (PYTHON + PYTHON + CPP + CPP, 1),
        (PYTHON + CPP + "Prose.\n\n" + PYTHON + CPP, 2),
        (FOLDED, 1),
        (PYTHON + "Prose.\n\n" + CPP, 0),
        (CPP + PYTHON, 0),
        (PYTHON, 0),
    ],
)
def test_only_neighbours_are_joined_and_no_block_is_lost(text, sets):
    page = Page("learn/any.md", "en")
    html = page.restore(markdown(tabs(page, text), extensions=["pymdownx.details", "pymdownx.superfences"]))
    soup = BeautifulSoup(html, "html.parser")
    assert [code.get_text().strip() for code in soup.select(".language-panel code")] == ["py", "cc"] * sets
    assert len(soup.select("code")) == text.count("```") // 2

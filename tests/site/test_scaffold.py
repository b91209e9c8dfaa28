"""tests/site/test_breaking_it.py runs every check on a newly written problem."""

import pytest

from solutions.problems import slugs
from solutions.site.pages.page import Page
from solutions.site.scaffold import ScaffoldError, write_problem


@pytest.mark.parametrize(
    ("slug", "reason"),
    [
        *((slug, "is no slug") for slug in ("", "My Game", "2048", "a-b", "../x", "class")),
        *((slug, "exists already") for slug in ("stones", "kit", "index")),
    ],
)
def test_a_bad_slug_is_refused_and_nothing_is_written(slug, reason):
    before = slugs()
    with pytest.raises(ScaffoldError, match=reason):
        write_problem(slug)
    assert slugs() == before


def test_a_slug_that_ends_in_index_has_an_address_of_its_own():
    assert Page("problems/h_index.md", "en").url == "problems/h_index/"
    assert Page("problems/index.md", "ja").url == "ja/problems/"

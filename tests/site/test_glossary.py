from collections import Counter

import pytest

from solutions.games.language import LANGUAGES
from solutions.site.pages.glossary import FILE, read_glossary
from solutions.site.pages.page import Page, PageError
from tests.support import built

TERMS = read_glossary().terms


def test_no_name_belongs_to_two_terms():
    names = Counter(name.casefold().replace(" ", "") for term in TERMS for name in term.names)
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_term_shows_with_its_names_its_meaning_and_a_link(site, language):
    article = built(site, Page("glossary.md", language))
    for term, title, meaning in zip(TERMS, article.select("dt"), article.select("dd"), strict=True):
        assert all(name in title.text + meaning.text for name in term.names)
        assert getattr(term.meaning, language) in meaning.text
        assert title.a["href"] == "../" + term.page.replace(".md", "/")


def test_a_malformed_entry_names_the_file_and_the_key(tmp_path):
    file = tmp_path / "glossary.toml"
    file.write_text(FILE.read_text("utf-8").replace("meaning.ja", "meaning.jp", 1), "utf-8")
    with pytest.raises(PageError, match=r"glossary.toml: key 'groups.basics.terms\[1\].meaning.jp'"):
        read_glossary(file)

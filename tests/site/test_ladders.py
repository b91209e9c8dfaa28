"""Practice lists, problems that a chapter gives away, and the table of approaches."""

import pytest
from bs4 import BeautifulSoup
from markdown import markdown

from solutions.site.pages.page import Page, PageError
from solutions.site.pages.practice import all_practice, read_practice
from solutions.site.pages.route import route
from solutions.site.pages.syntax import Directive, blocks
from solutions.site.parts import more_practice
from solutions.site.parts.approaches import approaches
from solutions.site.parts.lists import problems

ENTRY = """[[problems]]
judge = "AtCoder"
id = "abc190_a"
title = "<b>A</b>"
url = "https://atcoder.jp/contests/abc190/tasks/abc190_a"
level = 2
rating = 1200
hint.en = "Count *all*."
hint.ja = "数えます。"
"""


def shown(part, name, text):
    page = Page(name, "en")
    page.text = text
    directive = next(block for block in blocks(page.body) if isinstance(block, Directive))
    return BeautifulSoup(page.restore(markdown(part(page, directive), extensions=["tables"])), "html.parser")


def test_practice_is_in_rising_order_with_folded_hints(tmp_path, monkeypatch):
    easier = ENTRY.replace("190", "191").replace("1200", "900") + "checked = true\n"
    (tmp_path / "nim.toml").write_text(ENTRY + easier, "utf-8")
    monkeypatch.setattr(more_practice, "FOLDER", tmp_path)
    first, second = shown(more_practice.more_practice, "learn/nim.md", "@@ more_practice").select("li")
    assert first.small.text == "AtCoder ABC191 A · Level 2 · difficulty 900 (green) on AtCoder Problems"
    assert (first.a.text, first.details.em.text) == ("<b>A</b>", "all")
    assert "Checked by search" in first.details.text
    assert "Not checked" in second.details.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "'problems': missing"),
        ("[[problems", "nim.toml"),
        (ENTRY.replace("level = 2", "level = 6"), r"problems\[1\].level"),
        (ENTRY.replace("https:", "javascript:"), r"problems\[1\].url"),
        (ENTRY.replace("数えます。", " "), r"hint.ja': must be one line"),
        (ENTRY + "idea = 'x'", "idea': unknown"),
        (ENTRY + ENTRY, r"problems\[2\].url': an earlier"),
    ],
)
def test_a_malformed_practice_list_is_refused_with_the_cause(tmp_path, text, cause):
    (tmp_path / "nim.toml").write_text(text, "utf-8")
    with pytest.raises(PageError, match=cause):
        read_practice(tmp_path / "nim.toml")


def test_every_practice_list_is_shown_by_its_chapter():
    for chapter in all_practice():
        assert "@@ more_practice" in Page(f"learn/{chapter}.md", "en").body


def test_the_first_chapter_its_table_and_the_home_page_start_where_the_route_does():
    chapter, first = route()[:2]
    assert shown(problems, chapter.name, "@@ problems").select_one("tbody tr")["data-slug"] == first.key
    for language in ("en", "ja"):
        assert f"(../{first.name})" in Page(chapter.name, language).body.partition("{#problems}")[2]
        assert f"@@ play {first.key} " in Page("index.md", language).body


def test_a_chapter_marks_what_it_gives_away():
    table = shown(problems, "learn/nim.md", "---\ngives_away: [john]\n---\n@@ problems")
    assert [row["data-slug"] for row in table.select("tr:has(.given-away)")] == ["john"]
    for value, cause in {"[deque]": "names 'deque'", "john": "must be a list"}.items():
        with pytest.raises(PageError, match=cause):
            shown(problems, "learn/nim.md", f"---\ngives_away: {value}\n---\n@@ problems")


def test_the_table_of_approaches_takes_its_verdicts_from_the_problem():
    text = "@@ approaches | Odd | $|a|$ | Proved\n### Xor {#xor}\n@@ attempt nim_sum"
    table = shown(approaches, "problems/harlequin.md", text + " | N | Not Nim")
    rows = [[cell.text for cell in row.select("td")] for row in table.select("tbody tr")]
    assert rows == [["Odd", r"$\vert a\vert $", "Right", "Proved"], ["Xor", "N", "WA", "Not Nim"]]
    assert [link["href"] for link in table.select("a")] == ["#solution", "#xor"]
    with pytest.raises(PageError, match="line 3 as '@@ attempt nim_sum"):
        shown(approaches, "problems/harlequin.md", text)

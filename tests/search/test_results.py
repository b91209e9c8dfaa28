"""What the search finds on the whole site, and what it never shows."""

import json
import re

import pytest
from playwright.sync_api import expect

from solutions.games.language import LANGUAGES
from solutions.problems import all_problems
from solutions.site.pages.glossary import read_glossary
from solutions.site.publish.searchable import sections
from tests.accessibility import assert_accessible
from tests.support import PAGES

FIRST_RESULTS = {
    "learn/cycles": ["後退解析", "後退", "retrograde analysis", "retro", "後退解析とは", "後退解析　引き分け"],
    "learn/grundy": [
        "Grundy数",
        "Grundy 数",
        "グランディ数",
        "ｸﾞﾗﾝﾃﾞｨ数",
        "不偏ゲーム",
        "nimber",
        "mex",
        "Grundy numbers",
    ],
    "learn/hot_games": ["温度", "switch temperature"],
    "learn/nim": ["ニム", "にむ", "ＮＩＭ", "nim", "misere", "Misère", "nim sum", "misere nim"],
    "learn/mirroring": ["mirror strategy", '"mirror strategy"', "対称戦略"],
    "problems/shiritori": ["ABC209", "abc209_e", "ABC209E", "ABC 209 E"],
    "problems/circle_game": ["1451D", "１４５１ｄ", "codeforces 1451", "circle game"],
}
SLIPS = {
    "grundi": ("learn/grundy", "Grundy"),
    "gurndy number": ("learn/grundy", "Grundy number"),
    "グランデイ数": ("learn/grundy", "グランディ数"),
    "後退解折": ("learn/cycles", "後退解析"),
    "misere nimm": ("learn/nim", "misere"),
    "Harleqin": ("problems/harlequin", "Harlequin"),
    "Stair Gane": ("problems/stair_game", "Stair Game"),
}


def test_each_query_finds_its_page_first_and_highlights_the_match(box):
    box.open()
    for page, queries in FIRST_RESULTS.items():
        for query in queries:
            assert box.pages(query)[:1] == [page], query
            assert all(result["marks"] for result in box.find(query)), query


def titles_of(problem):
    return problem.spec.title.en.lower(), problem.spec.title.ja.lower()


def test_the_page_about_a_term_and_the_page_of_a_problem_rank_first(box):
    box.open()
    for term in read_glossary().terms:
        name = getattr(term.name, box.language)
        # A problem of the very same name may come before the chapter.
        namesakes = [f"problems/{p.slug}" for p in all_problems() if name.lower() in titles_of(p)]
        about = [page.partition(".md")[0] for page in (term.page, *term.other_pages)]
        assert next(page for page in box.pages(name) if page not in namesakes) in about, name
    for problem in all_problems():
        found = box.pages(getattr(problem.spec.title, box.language))
        assert found[0] == f"problems/{problem.slug}"


def test_two_words_must_both_be_on_the_page_and_latin_words_match_from_their_start(box):
    box.open()
    one, other = set(box.pages("mex")) - {"practice"}, set(box.pages("周期"))
    assert set(box.pages("mex 周期")) == one & other != one
    assert box.pages("lequin") == []


def test_one_slip_is_forgiven_and_the_search_says_so(box):
    box.open()
    for query, (page, meant) in SLIPS.items():
        assert box.pages(query)[:1] == [page], query
        assert meant in box.status.inner_text()
    assert box.pages("grondi") == []
    assert "problems/nim_game_1" not in box.pages("Nim Game IV")[:1]


def test_game_dp_finds_both_of_its_chapters(box):
    box.open()
    for query in ("ゲームDP", "ゲーム ｄｐ", "game DP"):
        assert set(box.pages(query)[:2]) == {"learn/win_lose", "learn/scores"}


def test_a_problems_title_previews_no_chapter_until_the_reader_asks(box):
    box.open()
    terms = {name.lower() for term in read_glossary().terms for name in term.names}
    titles = {getattr(problem.spec.title, box.language) for problem in all_problems()}
    for query in [*titles, "game on tre", "Game in Tree", "Stair Game 解説", "stair", "Stair Game"]:
        if query.lower() not in terms:
            assert {page.partition("/")[0] for page in box.pages(query)} - {"practice"} == {"problems"}, query
    assert_accessible(box.tab, "dialog.search")
    box.dialog.locator(".onward button").click()
    expect(box.dialog.locator("ol a:not([href*='problems/'])").first).to_be_focused()


def test_a_problem_and_its_technique_do_not_find_each_other(box):
    box.open()
    assert "problems/shiritori" not in box.pages("後退解析")
    assert "problems/harlequin" not in box.pages("parity")
    assert box.pages("Harlequin")[0] == "problems/harlequin"
    assert not [page for page in box.pages("Harlequin") if page.startswith(("learn", "notebooks"))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_index_has_no_folded_text_and_no_dead_link(site, language):
    text = (site / "assets" / "search" / f"{language}.json").read_text("utf-8")
    entries = {entry["url"]: entry["sections"] for entry in json.loads(text)}
    for page in (page for page in PAGES if page.language == language):
        html = (site / page.url / "index.html").read_text("utf-8")
        anchors = {section["anchor"] for section in entries[page.url]} - {""}
        assert anchors <= set(re.findall(r'id="([^"]+)"', html)), page.name
        if page.slug:
            assert anchors == {"statement"}
            hints = re.findall(r"^    (\S.*)", page.body.partition("{#hints}")[2].partition("@@ spoiler")[0], re.M)
            phrases = [phrase for hint in hints for phrase in re.split(r"\$.*?\$|[*`]", hint) if len(phrase) > 15]
            assert phrases
            assert not [phrase for phrase in phrases if phrase in json.dumps(entries[page.url], ensure_ascii=False)]


def test_what_mentions_a_problem_is_left_out():
    html = """
        <h2 id="a">Idea</h2><p>Kept.</p><p>As in <a href="../tag/">this</a>.</p><details><p>A hint.</p></details>
        <h2 id="b">Solving tag</h2><p>The answer.</p>
        <h2 id="c">Code</h2><p>The answer.</p><pre>import tag</pre>
        <h2 id="d">Uses</h2><table><tr><td>x</td><td>y</td></tr><tr><td>tag</td><td>z</td></tr></table>
    """
    assert [(found.anchor, found.text) for found in sections(html, "tag")] == [("a", "Kept."), ("d", "x · y")]

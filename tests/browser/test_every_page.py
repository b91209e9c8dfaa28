"""What must hold for every page, in both languages, with everything unfolded."""

import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from solutions.site.pages.page import Page
from tests.accessibility import load_axe
from tests.support import PAGES, PUBLISHED, built, every, no_faults, page_id

WAKE_EVERYTHING = """async () => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    for (const widget of document.querySelectorAll("article [data-widget]:not(.runnable)")) {
        widget.scrollIntoView();
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
    }
    scrollTo(0, 0);
}"""
AXE = """async options => (await axe.run({ ...options, resultTypes: ["violations"] })).violations
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)"""
# Measuring contrast is slow, and most of a page's elements are tokens and formulas that look exactly like another.
DROP_LOOKALIKES = """() => {
    const look = element => {
        if (!element) return "";
        const { color, backgroundColor, opacity, fontSize } = getComputedStyle(element);
        return [color, backgroundColor, opacity, fontSize, look(element.parentElement)].join();
    };
    const parts = [...document.querySelectorAll(".katex, code > span")];
    const longestLast = parts.toSorted((a, b) => a.textContent.length - b.textContent.length);
    const kept = new Set(new Map(longestLast.map(part => [look(part), part])).values());
    for (const part of parts) if (!kept.has(part)) part.remove();
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def inspect(tab):
    faults = []
    if excess := tab.evaluate("document.documentElement.scrollWidth - innerWidth"):
        faults.append(f"scrolls sideways by {excess} px")
    load_axe(tab)
    faults += tab.evaluate(AXE, {"rules": {rule: {"enabled": False} for rule in COLOUR_RULES}})
    tab.evaluate(DROP_LOOKALIKES)
    # The themes differ only in colour.
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        tab.evaluate("Promise.allSettled(document.getAnimations().map(animation => animation.finished))")
        faults += tab.evaluate(AXE, {"runOnly": COLOUR_RULES})
    return faults


@every(PAGES, smoke="ja/problems/stones.md")
def test_a_page_is_clean_and_accessible_on_a_phone(phone, page):
    phone.goto(page.url)
    phone.evaluate(WAKE_EVERYTHING)
    phone.wait_for_load_state("networkidle")
    assert inspect(phone) == []


@pytest.mark.parametrize("path", ["problems/", "ja/learn/", "404.html"])
def test_the_menus_of_a_wide_screen_and_the_404_page_are_accessible(tab, site_url, path):
    with no_faults(tab, site_url):
        tab.goto(path)
        assert inspect(tab) == []


def test_the_watch_finds_a_missing_file(tab, site_url):
    with pytest.raises(AssertionError, match=r"404 .*nowhere"), no_faults(tab, site_url):
        tab.goto("nowhere/")


def test_the_inspection_finds_faults(tab):
    tab.goto("404.html")
    tokens = '<code><span>fine</span> <span style="color: #222">dim</span> <span>fine too</span></code>'
    tab.evaluate("html => document.querySelector('main').innerHTML += html", f'<p style="width: 200vw">{tokens}</p>')
    assert [fault.split()[0] for fault in inspect(tab)] == ["scrolls", "color-contrast:"]


@pytest.mark.parametrize("page", PAGES, ids=page_id)
def test_no_tex_or_markdown_is_left_raw(site, page):
    literal = {"code", "pre", "svg", "script"}
    prose = "".join(text for text in built(site, page).strings if literal.isdisjoint(tag.name for tag in text.parents))
    assert re.findall(r"(?:\$|\\[a-zA-Z(\[]|\*\*|\{[#.][a-z]|@@|\.md[#)]|SENTERAW).{0,30}", prose) == []


@pytest.mark.parametrize("path", ["problems/harlequin/", "ja/learn/partisan/", "notebooks/periods/"])
def test_text_math_and_code_can_be_read_without_javascript(browser, site_url, path):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(site_url + path)
        for summary in tab.locator("details > summary").all():
            if summary.is_visible():
                summary.click()
        for kind in ("article h2", "article .katex-html", "article .highlight code", "article .shown svg"):
            assert tab.locator(f"{kind}:visible").count() == tab.locator(kind).count() > 0, kind
        assert tab.locator("header button:visible").count() == 0


def test_each_page_has_its_own_description_and_names_its_twin(site):
    sitemap = {place.text for place in ElementTree.parse(site / "sitemap.xml").iterfind(".//{*}loc")}
    descriptions = set()
    for page in PAGES:
        head = BeautifulSoup((site / page.url / "index.html").read_text("utf-8").partition("<body")[0], "html.parser")
        descriptions.add(head.find("meta", {"name": "description"})["content"])
        twins = {link["hreflang"]: link["href"] for link in head.select("link[rel=alternate]")}
        assert all(twins[language] == PUBLISHED + Page(page.name, language).url for language in ("en", "ja"))
        assert PUBLISHED + page.url in sitemap
    assert len(descriptions) == len(PAGES)


def test_the_404_page_leads_home_in_both_languages_from_any_depth(site):
    page = BeautifulSoup((site / "404.html").read_text("utf-8"), "html.parser")
    assert [link["href"] for link in page.select("a")] == [
        "/sente/",
        "/sente/problems/",
        "/sente/ja/",
        "/sente/ja/problems/",
    ]

"""Moving about: the spoiler stays shut until it is asked for, and the reader's place and folds are kept."""

import pytest
from playwright.sync_api import expect

from tests.accessibility import assert_accessible
from tests.support import PHONE

PROBLEM = "problems/candy_piles/"
WIDE = {"width": 1280, "height": 720}
OPEN_FOLDS = "[...document.querySelectorAll('article details[open]')].map(fold => fold.className)"
BLOCK_STORAGE = "Object.defineProperty(window, 'sessionStorage', {get() { throw new DOMException('') }})"


class Visit:
    def __init__(self, tab, prefix):
        self.tab, self.prefix = tab, prefix
        self.warning = tab.locator("details.spoiler > summary")

    def go(self, path):
        self.tab.goto(self.prefix + path)
        return self.tab

    def top(self, anchor):
        self.tab.wait_for_load_state("networkidle")
        return self.tab.locator(f"#{anchor}").bounding_box()["y"]

    def read(self, anchor, past=150):
        self.tab.locator(f"#{anchor}").evaluate(
            "(at, past) => scrollBy(0, at.getBoundingClientRect().top + past)", past
        )

    def contents(self):
        if (button := self.tab.locator(".contents-button")).is_visible():
            self.press(button)
        return self.tab.locator(".contents")

    def press(self, control):
        """Where it is now: Playwright's own click would first scroll to a control that a reader cannot see."""
        expect(control).to_be_in_viewport()
        box = control.bounding_box()
        self.tab.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def switch_language(self):
        with self.tab.expect_navigation():
            self.press(self.tab.locator("header .language"))


@pytest.fixture(
    params=[("", WIDE), ("", PHONE), ("ja/", WIDE), ("ja/", PHONE)],
    ids=["en-wide", "en-phone", "ja-wide", "ja-phone"],
)
def visit(request, tab):
    prefix, size = request.param
    tab.set_viewport_size(size)
    return Visit(tab, prefix)


def test_the_contents_list_the_spoilers_sections_only_while_it_is_open(visit):
    tab = visit.go(PROBLEM)
    links = visit.contents().locator("a:visible")
    shut = ["#top", "#statement", "#examples", "#play", "#judge", "#hints", "#spoiler", "#assessment"]
    assert links.evaluate_all("links => links.map(link => link.hash)") == shut
    links.nth(shut.index("#spoiler")).click()
    expect(visit.warning).to_be_in_viewport()
    assert tab.evaluate(OPEN_FOLDS) == []
    visit.warning.press("Enter")
    visit.contents().locator("[href='#sources']").click()
    expect(tab.locator("#sources")).to_be_in_viewport()


@pytest.mark.parametrize("arrival", ["from elsewhere", "within the page"])
def test_a_link_into_the_spoiler_stops_at_the_warning_and_goes_on_when_asked(visit, arrival):
    if arrival == "within the page":
        visit.go(PROBLEM)
    tab = visit.go(PROBLEM + "#solution")
    for _ in ("first", "after a reload"):
        expect(visit.warning.locator("small")).to_be_in_viewport()
        expect(tab.locator("#solution")).to_be_hidden()
        tab.wait_for_load_state("networkidle")
        assert tab.evaluate(OPEN_FOLDS) == []
        tab.reload()
    visit.warning.click()
    expect(tab.locator("#solution")).to_be_in_viewport()
    visit.warning.click()
    expect(tab.locator("#solution")).to_be_hidden()


def test_the_spoiler_does_not_show_while_the_script_is_on_its_way(tab):
    tab.route("**/main.js", lambda route: route.abort())
    tab.goto(PROBLEM + "#solution")
    expect(tab.locator("#solution")).to_be_hidden()


def test_a_link_to_a_phrase_unfolds_nothing(tab):
    tab.goto(PROBLEM + "#:~:text=The%20diagonals%20are%20constant", wait_until="networkidle")
    assert tab.evaluate(OPEN_FOLDS) == []


def keeps_the_place_and_folds(visit, path):
    tab = visit.go(path)
    tab.locator("details.hint > summary").nth(1).click()
    visit.warning.click()
    visit.read("runs")
    before = visit.top("runs")
    for leave_and_return in (tab.reload, lambda: visit.go("learn/").go_back()):
        leave_and_return()
        assert visit.top("runs") == pytest.approx(before, abs=10)
        assert tab.evaluate(OPEN_FOLDS) == ["hint", "spoiler"]
    visit.switch_language()
    assert tab.url.endswith("#runs")
    assert visit.top("runs") == pytest.approx(before, abs=60)
    assert tab.evaluate(OPEN_FOLDS) == ["hint", "spoiler"]
    tab.go_back()
    assert visit.top("runs") == pytest.approx(before, abs=10)


@pytest.mark.smoke
def test_a_phone_keeps_the_place_and_folds(tab):
    tab.set_viewport_size(PHONE)
    keeps_the_place_and_folds(Visit(tab, "ja/"), PROBLEM)


@pytest.mark.parametrize("anchor", ["", "#hints", "#solution"])
def test_a_reload_back_and_the_other_language_keep_the_place_and_folds(visit, anchor):
    keeps_the_place_and_folds(visit, PROBLEM + anchor)


def test_a_new_visit_starts_at_the_top_with_everything_shut(visit):
    visit.go(PROBLEM)
    visit.warning.click()
    visit.switch_language()
    visit.go("learn/")
    tab = visit.go(PROBLEM)
    assert (tab.evaluate(OPEN_FOLDS), tab.evaluate("scrollY")) == ([], 0)


@pytest.mark.parametrize("blocked", [False, True])
def test_the_other_language_opens_at_the_same_section_of_a_chapter(visit, blocked):
    if blocked:
        visit.tab.add_init_script(BLOCK_STORAGE)
    anchor = visit.go("learn/method/").locator("article h2").nth(4).get_attribute("id")
    visit.read(anchor, past=-80)
    visit.switch_language()
    assert visit.top(anchor) == pytest.approx(80, abs=15)


def test_the_filters_follow_the_address_and_the_language(visit):
    tab = visit.go("problems/")

    def levels():
        rows = tab.locator(".problems tbody tr:visible").evaluate_all("rows => rows.map(row => row.dataset.level)")
        return {tab.input_value("[name=level]"), *rows}

    tab.select_option("[name=level]", "1")
    visit.contents().locator("[href='#progress']").click()
    tab.select_option("[name=level]", "5")
    tab.go_back()
    assert (tab.url.rpartition("/")[2], levels()) == ("?level=1", {"1"})
    tab.go_forward()
    assert levels() == {"5"}
    visit.switch_language()
    expect(tab.locator("[name=level]")).to_be_enabled()
    assert levels() == {"5"}


def test_the_contents_mark_the_section_and_lead_to_the_top_from_anywhere(visit):
    tab = visit.go(PROBLEM)
    visit.warning.click()
    visit.read("runs")
    contents = visit.contents()
    expect(contents.locator("[aria-current]")).to_have_attribute("href", "#explanation")
    visit.press(contents.locator("[href='#top']"))
    expect(tab.locator("h1")).to_be_in_viewport()
    assert visit.top("top") >= tab.locator(".site-tools").bounding_box()["height"]
    assert contents.is_visible() == (tab.viewport_size == WIDE)
    tab.set_viewport_size(PHONE)
    visit.contents()
    assert_accessible(tab, ".contents, .site-header")


def test_the_header_takes_the_focus_without_moving_the_page(visit):
    tab = visit.go("learn/nim/")
    tab.wait_for_load_state("networkidle")
    tab.evaluate("scrollTo(0, 2000)")
    visit.press(tab.locator(".search-button"))
    tab.locator("dialog.search input").press("Escape")
    tab.keyboard.press("Tab")
    expect(tab.locator(".theme-button")).to_be_focused()
    assert tab.evaluate("scrollY") == 2000


def test_the_menu_of_problems_scrolls_to_the_current_one(tab):
    tab.set_viewport_size({"width": 1280, "height": 250})
    tab.goto("problems/switches/")
    expect(tab.locator(".section-menu [aria-current=page]")).to_be_in_viewport()
    assert tab.evaluate("scrollY") == 0

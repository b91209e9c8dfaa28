"""The games as the built site shows them."""

import json
from time import time

import pytest
from playwright.sync_api import expect

from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive
from solutions.site.parts.play import is_playable, play
from tests.accessibility import VIOLATIONS, load_axe
from tests.support import PAGES, PHONE, every

PLAYABLE = [page for page in PAGES if page.slug and is_playable(page.problem)]
SAMPLE = [page for page in PLAYABLE if page.slug == "advance_or_eat"]
# Plays the reader's side as the computer would, and records the panel's size and overflow after every move.
PLAY_TO_THE_END = """async (root) => {
    const { starts: [{ nodes }], strings } = await (await fetch(root.dataset.play)).json();
    const sizes = new Set([root.offsetHeight]);
    let node = nodes[0];
    for (let turn = 0; turn < 200 && root.dataset.state !== "over"; turn++) {
        const [to, label] = node.moves[node.reply];
        [...root.querySelectorAll(".play-move")].find((move) => move.textContent === strings[label]).click();
        node = nodes[nodes[to].moves[nodes[to].reply]?.[0] ?? to];
        sizes.add(root.offsetHeight);
    }
    return { sizes: [...sizes], overflows: root.scrollWidth > root.clientWidth };
}"""

# In each start, the pieces that are too small for a finger and the texts that a piece's outline runs through.
AWKWARD = """(root) => {
    const menu = root.querySelector(".play-start");
    return [...menu.options].flatMap((start) => {
        start.selected = true;
        menu.dispatchEvent(new Event("change"));
        const texts = [...root.querySelectorAll(".play-stage text")];
        return [...root.querySelectorAll(".play-target:not([transform])")].flatMap((target) => {
            const box = target.getBoundingClientRect();
            const crossed = texts.filter((text) => {
                const { left, right, top, bottom, height } = text.getBoundingClientRect();
                const [high, low] = [top + height / 4, bottom - height / 4];
                const overlaps = left < box.right && right > box.left && high < box.bottom && low > box.top;
                return overlaps && !(left >= box.left && right <= box.right && high >= box.top && low <= box.bottom);
            });
            const faults = crossed.map((text) => `crosses ${text.textContent}`);
            if (Math.min(box.width, box.height) < 24) faults.push("is small");
            return faults.map((fault) => `${start.text}: ${target.ariaLabel} ${fault}`);
        });
    });
}"""


def open_panel(tab, page):
    tab.goto(page.url)
    panel = tab.locator(".play").first
    panel.scroll_into_view_if_needed()
    expect(panel).to_have_attribute("data-state", "playing")
    return panel


@every(PLAYABLE, smoke="ja/problems/advance_or_eat.md")
def test_a_game_is_played_to_its_end_on_a_phone(phone, site, page):
    words = json.loads((site / page.url / f"play-{page.slug}.json").read_text("utf-8"))["words"]
    panel = open_panel(phone, page)
    layout = panel.evaluate(PLAY_TO_THE_END)
    expect(panel).to_have_attribute("data-state", "over")
    assert panel.locator(".play-review").text_content() in (words["perfect"], words["hopeless"])
    assert words["perfect"].isascii() == (page.language == "en")
    assert len(layout["sizes"]) == 1, "the panel changed its height during play: shorten the labels"
    assert not layout["overflows"]


@every(PLAYABLE)
def test_on_a_phone_each_piece_fits_a_finger_and_no_outline_crosses_a_label(phone, page):
    assert open_panel(phone, page).evaluate(AWKWARD) == []


@every([page for page in PLAYABLE if page.slug == "deque"], smoke="ja/problems/deque.md")
@pytest.mark.parametrize("gesture", ["tap", "click"])
def test_a_double_tap_makes_one_move(browser, site_url, page, gesture):
    with browser.new_context(base_url=site_url, viewport=PHONE, has_touch=True) as context:
        tab = context.new_page()
        panel = open_panel(tab, page)
        move, undo = panel.locator(".play-move").first, panel.locator(".play-undo")
        move.scroll_into_view_if_needed()
        box = move.bounding_box()
        place = {"x": box["x"] + 10, "y": box["y"] + 10}
        if gesture == "click":
            tab.mouse.dblclick(**place)
        else:
            # The events state their own times, so that a busy machine cannot spread them out.
            screen, began = context.new_cdp_session(tab), time()
            for step, (kind, points) in enumerate([("touchStart", [place]), ("touchEnd", [])] * 2):
                screen.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + step / 20}
                )
        expect(undo).to_have_attribute("aria-disabled", "false")
        undo.click()
        expect(undo).to_have_attribute("aria-disabled", "true")


@every(SAMPLE)
@pytest.mark.parametrize("width", [360, 1280])
def test_nothing_loads_before_the_board_is_near_and_nothing_moves_when_it_does(tab, page, width):
    requests = []
    tab.on("request", lambda request: requests.append(request.url))
    tab.set_viewport_size({"width": width, "height": 200})
    tab.goto(page.url, wait_until="networkidle")
    assert not [url for url in requests if "/play-" in url or "/play/" in url]
    panel = tab.locator(".play")
    measure = "root => [root, ...root.querySelectorAll('.play-layout > *')].map(part => part.clientHeight)"
    asleep = panel.evaluate(measure)
    panel.scroll_into_view_if_needed()
    expect(panel).to_have_attribute("data-state", "playing")
    assert panel.evaluate(measure) == asleep


@every(SAMPLE)
def test_without_javascript_the_board_shows_and_the_controls_do_not(browser, site_url, page):
    with browser.new_context(java_script_enabled=False) as context:
        tab = context.new_page()
        tab.goto(site_url + page.url)
        assert tab.locator(".play").get_by_role("img").is_visible()
        assert tab.locator(".play :is(button, select):visible").count() == 0


@pytest.mark.parametrize(
    ("page", "scheme"), list(zip(SAMPLE, ["light", "dark"], strict=False)), ids=["en", "ja"][: len(SAMPLE)]
)
def test_no_accessibility_violation_at_any_stage(tab, page, scheme):
    tab.emulate_media(color_scheme=scheme)
    panel = open_panel(tab, page)
    load_axe(tab)
    panel.locator(".play-reveal").click()
    assert tab.evaluate(VIOLATIONS, ".play") == []
    panel.locator(".play-target").last.click()
    assert tab.evaluate(VIOLATIONS, ".play") == []
    panel.locator(".play-restart").click()
    panel.evaluate(PLAY_TO_THE_END)
    assert tab.evaluate(VIOLATIONS, ".play") == []


def test_any_page_can_show_a_compact_game():
    page = Page("index.md", "en")
    html = page.restore(f"<p>{play(page, Directive(1, '', 'play', 'harlequin compact', '')).strip()}</p>")
    assert 'class="play play-compact"' in html
    assert len(json.loads(page.attachments["play-harlequin-compact.json"])["starts"]) == 1


@pytest.mark.parametrize("argument", ["", "harlequin small"])
def test_a_mistyped_directive_is_told_the_right_form(argument):
    with pytest.raises(PageError, match="@@ play SLUG compact"):
        play(Page("index.md", "en"), Directive(1, "", "play", argument, ""))

"""The tabs that show a program in Python or in C++."""

import pytest
from playwright.sync_api import expect

from tests.accessibility import assert_accessible
from tests.support import PHONE

URL = "learn/templates/"
SETS = 7


def choice(tab, name, index=0):
    """That tab of one set, once its script has run."""
    return tab.locator(".language-tabs").nth(index).locator("[role=tab][aria-selected]", has_text=name)


def assert_shows(tab, *languages):
    for language in ("python", "cpp"):
        expect(tab.locator(f".language-panel .language-{language}:visible")).to_have_count(
            SETS * (language in languages)
        )


def top_of(locator):
    return pytest.approx(locator.bounding_box()["y"], abs=1)


@pytest.mark.smoke
def test_one_choice_switches_every_set_and_is_remembered(tab):
    tab.goto(URL)
    assert_shows(tab, "python")
    choice(tab, "C++", 2).click()
    assert_shows(tab, "cpp")
    expect(tab.get_by_role("tab", name="C++", selected=True)).to_have_count(SETS)
    tab.goto(f"ja/{URL}")
    assert_shows(tab, "cpp")
    choice(tab, "Python").click()
    tab.reload()
    assert_shows(tab, "python")


@pytest.mark.parametrize("size", [PHONE, {"width": 1280, "height": 1400}], ids=["phone", "tall"])
@pytest.mark.parametrize("anchoring", ["auto", "none"])  # Safari has no scroll anchoring.
@pytest.mark.parametrize("index", [3, SETS - 1])
def test_the_pressed_tab_stays_where_it_is(tab, size, anchoring, index):
    tab.set_viewport_size(size)
    tab.goto(URL)
    tab.add_style_tag(content=f"* {{ overflow-anchor: {anchoring} }}")
    for name in ("C++", "Python"):
        pressed = choice(tab, name, index)
        pressed.evaluate("tab => scrollBy({ top: tab.getBoundingClientRect().top - 120, behavior: 'instant' })")
        before = top_of(pressed)
        pressed.click()
        tab.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert pressed.bounding_box()["y"] == before


def test_the_keyboard_moves_among_the_tabs_and_on_into_the_code(tab):
    tab.goto(URL)
    choice(tab, "Python").focus()
    for key, name in [("ArrowRight", "C++"), ("ArrowRight", "Python"), ("End", "C++"), ("Home", "Python")]:
        tab.keyboard.press(key)
        expect(choice(tab, name)).to_be_focused()
        expect(tab.get_by_role("tabpanel", name=name)).to_have_count(SETS)
    tab.keyboard.press("Tab")
    expect(tab.locator(".language-panel[data-language=python] :focus")).to_have_count(1)


def test_the_choice_is_shown_before_any_module_has_loaded(tab):
    tab.goto(URL)
    choice(tab, "C++").click()
    tab.route("**/*.js", lambda route: route.abort())
    tab.reload()
    assert_shows(tab, "cpp")


def test_another_open_page_follows_and_keeps_its_place(tab):
    other = tab.context.new_page()
    other.goto(f"ja/{URL}#period")
    expect(choice(other, "C++")).to_be_attached()
    before = top_of(other.locator("#period"))
    tab.goto(URL)
    choice(tab, "C++").click()
    assert_shows(other, "cpp")
    assert other.locator("#period").bounding_box()["y"] == before


@pytest.mark.parametrize(
    "setup",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
        "localStorage.setItem('sente-code-language', 'cobol')",
    ],
    ids=["blocked", "unknown"],
)
def test_the_tabs_work_whatever_the_storage_does(tab, setup):
    tab.add_init_script(setup)
    tab.goto(URL)
    assert_shows(tab, "python")
    choice(tab, "C++").click()
    assert_shows(tab, "cpp")


@pytest.mark.parametrize(("scripts", "media"), [(False, "screen"), (True, "print")])
def test_without_scripts_and_on_paper_both_programs_stand_under_their_names(browser, site_url, scripts, media):
    with browser.new_context(java_script_enabled=scripts) as context:
        tab = context.new_page()
        tab.goto(site_url + URL)
        tab.emulate_media(media=media)
        assert_shows(tab, "python", "cpp")
        assert tab.locator(".language-name:visible").all_inner_texts() == ["Python", "C++"] * SETS
        assert tab.get_by_role("tab").count() == 0


@pytest.mark.parametrize(("url", "name"), [(URL, "Python"), (f"ja/{URL}", "C++")])
def test_the_tabs_are_accessible(tab, url, name):
    tab.goto(url)
    choice(tab, name).click()
    assert_accessible(tab, ".language-tabs:first-of-type")


def test_a_reload_keeps_the_place_among_programs_of_the_chosen_language(tab):
    tab.goto(URL)
    choice(tab, "C++", 4).click()
    before = top_of(choice(tab, "C++", 4))
    tab.reload()
    assert choice(tab, "C++", 4).bounding_box()["y"] == before

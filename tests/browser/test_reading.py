import pytest

from solutions.fingerprint import PACKAGE
from solutions.games.drawing import PALETTE
from tests.support import PAGES, page_id


@pytest.mark.parametrize("page", [page for page in PAGES if page.slug], ids=page_id)
def test_the_copy_button_gives_each_program(phone, page):
    phone.goto(page.url)
    phone.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    programs = phone.locator(".program").all()
    assert len(programs) == 1 + len(page.problem.spec.attempts)
    for program in programs:
        program.locator(".copy-button").press("Enter")
        source = (PACKAGE / program.get_attribute("data-source")).read_text("utf-8")
        assert phone.evaluate("navigator.clipboard.readText()").rstrip("\n") == source.rstrip("\n")


@pytest.mark.parametrize("path", ["", "problems/harlequin/#hints", "notebooks/table_to_theorem/"])
def test_the_language_switch_keeps_the_page(tab, site_url, path):
    tab.goto(path)
    for language, prefix in (("ja", "ja/"), ("en", "")):
        tab.locator(f"header a[hreflang={language}]").click()
        tab.wait_for_url(site_url + prefix + path)
        assert tab.get_attribute("html", "lang") == language


def colours(tab):
    resolve = """names => names.map(name => {
        document.body.style.color = `var(--sente-${name})`;
        return getComputedStyle(document.body).color.match(/\\d+/g).map(Number);
    })"""
    return ["#" + bytes(rgb).hex() for rgb in tab.evaluate(resolve, list(PALETTE))]


def test_the_themes_follow_the_system_and_share_the_figures_palette(tab):
    tab.goto("problems/harlequin/")
    assert colours(tab) == list(PALETTE.values())
    tab.emulate_media(color_scheme="dark")
    assert not set(colours(tab)) & set(PALETTE.values())


def test_a_chosen_theme_lasts_across_pages_and_languages(tab):
    tab.emulate_media(color_scheme="dark")
    tab.goto("problems/harlequin/")
    tab.click(".theme-button")
    tab.goto("ja/")
    assert colours(tab) == list(PALETTE.values())
    tab.click(".theme-button")
    assert colours(tab) != list(PALETTE.values())


def test_the_contents_list_opens_the_spoiler_only_when_followed(tab):
    tab.goto("problems/harlequin/")
    assert not tab.locator("#solution").is_visible()
    tab.click(".contents a[href='#solution']")
    tab.locator("#solution").wait_for()


def test_a_printed_page_is_dark_on_white_without_menus(tab):
    tab.emulate_media(color_scheme="dark", media="print")
    tab.goto("problems/harlequin/")
    assert colours(tab)[:2] == ["#ffffff", PALETTE["ink"]]
    assert tab.locator("#statement").is_visible()
    assert tab.locator(":is(nav, .copy-button, #judge, #assessment):visible").count() == 0

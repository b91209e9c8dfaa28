import pytest

from solutions.fingerprint import PACKAGE
from solutions.games.drawing import PALETTE
from tests.support import PAGES, page_id


@pytest.mark.parametrize("page", [page for page in PAGES if page.slug], ids=page_id)
def test_the_copy_button_gives_each_program(tab, page):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.goto(page.url)
    tab.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    programs = tab.locator(".program").all()
    assert len(programs) == 1 + len(page.problem.spec.attempts)
    for program in programs:
        program.locator("[data-md-type=copy]").click()
        source = (PACKAGE / program.get_attribute("data-source")).read_text("utf-8")
        assert tab.evaluate("navigator.clipboard.readText()").rstrip("\n") == source.rstrip("\n")


@pytest.mark.parametrize("path", ["", "problems/harlequin/", "notebooks/table_to_theorem/"])
def test_the_language_switch_keeps_the_page(tab, site_url, path):
    tab.goto(path)
    for language, prefix in (("ja", "ja/"), ("en", "")):
        tab.locator(f"header a[hreflang={language}]").dispatch_event("click")
        tab.wait_for_url(site_url + prefix + path)
        assert tab.get_attribute("html", "lang") == language


def test_the_themes_follow_the_system_and_share_the_figures_palette(tab):
    def colours(scheme):
        tab.emulate_media(color_scheme=scheme)
        tab.goto("problems/harlequin/")
        read = "names => names.map(name => getComputedStyle(document.body).getPropertyValue('--sente-' + name))"
        return tab.evaluate(read, list(PALETTE))

    dark = colours("dark")
    tab.evaluate("localStorage.clear()")
    assert colours("light") == list(PALETTE.values())
    assert all(colour and colour not in PALETTE.values() for colour in dark)

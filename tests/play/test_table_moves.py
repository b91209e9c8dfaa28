"""Selecting a cell of a table shows the cells that it can move to."""

import pytest
from playwright.sync_api import expect

from solutions.games import Solver, tabulate
from solutions.problems.harlequin.rules import moves
from tests.accessibility import VIOLATIONS, load_axe
from tests.support import PAGES, built

TABLE = tabulate(Solver(moves).wins, range(4), range(4), moves=moves)
POSITIONS = list(TABLE.values)


@pytest.fixture
def table(browser, site_url):
    """Added after the page has loaded, as the lab adds its tables."""
    with browser.new_context(has_touch=True) as context:
        tab = context.new_page()
        tab.goto(site_url)
        markup = f'<div id="late">{TABLE._repr_html_()}</div>'
        tab.locator("article").evaluate("(article, html) => article.insertAdjacentHTML('afterbegin', html)", markup)
        expect(tab.locator("#late svg")).to_have_attribute("tabindex", "0")
        yield tab.locator("#late svg")


def marked(table, state):
    return {POSITIONS[int(cell.get_attribute("data-cell"))] for cell in table.locator(f".is-{state}").all()}


@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_selecting_a_cell_frames_its_moves(table, gesture):
    select = getattr(table.locator(f"[data-cell='{POSITIONS.index((2, 1))}']"), gesture)
    select()
    assert marked(table, "target") == {(1, 1), (2, 0), (1, 0)}
    expect(table.locator(".table-ring-target")).to_have_count(3)
    expect(table.page.locator(".play-unseen")).to_contain_text("2, 1: W. Moves within the table: 3.")
    select()
    expect(table.locator(".table-ring, .is-target")).to_have_count(0)


def test_the_arrow_keys_select(table):
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft"):
        table.press(key)
    assert marked(table, "selected") == {(1, 1)}
    assert marked(table, "target") == {(0, 0), (0, 1), (1, 0)}
    load_axe(table.page)
    assert table.page.evaluate(VIOLATIONS, "#late, .play-unseen") == []
    table.press("Escape")
    assert not marked(table, "selected")


@pytest.mark.parametrize("notebook", [False, True], ids=["page", "notebook"])
@pytest.mark.smoke
def test_tables_that_a_page_comes_with(tab, site, notebook):
    pages = (page for page in PAGES if page.is_notebook == notebook and built(site, page).select("[data-cell]"))
    if not (page := next(pages, None)):
        pytest.skip("no such page in this partial build")
    tab.goto(page.url)
    tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    cell = tab.locator(".table-moves [data-cell]:not([data-moves=''])").first
    cell.click()
    expect(tab.locator(".table-ring-target")).to_have_count(len(cell.get_attribute("data-moves").split()))

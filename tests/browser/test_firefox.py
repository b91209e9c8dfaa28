"""One pass over each feature in Firefox. The details are tested in Chromium."""

import shutil

import pytest
from selenium.webdriver import Keys

from solutions.problems import load
from tests.browser import cpp_programs, recursions
from tests.browser.firefox import launched
from tests.browser.python_panel import UNDECIDED
from tests.support import need

pytestmark = pytest.mark.sweep
HARLEQUIN = load("harlequin")
BLOCKS = "[data-widget=judge] .py-text"


@pytest.fixture(scope="module")
def window(site_url):
    firefox = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox was not found on PATH")
    geckodriver = need(shutil.which("geckodriver"), "geckodriver was not found on PATH")
    with launched(firefox, geckodriver, site_url) as window:
        yield window


def test_reading_keeps_folds_and_the_choice_of_language(window):
    window.visit("ja/problems/harlequin/")
    assert not window.all("details.hint[open]")
    window.find("details.hint > summary").click()
    window.until(lambda: window.find("details.hint > p").is_displayed())
    assert window.find("article .katex-html").size["width"] > 0
    window.driver.refresh()
    assert len(window.until(lambda: window.all("details.hint[open]"))) == 1
    window.visit("learn/templates/")
    window.find(".language-tabs")
    window.find("[role=tab][aria-selected][data-language=cpp]").click()
    window.visit("ja/learn/templates/")
    assert window.find(".language-panel[data-language=cpp]").is_displayed()
    assert not window.find(".language-panel[data-language=python]").is_displayed()
    window.find("[role=tab][aria-selected][data-language=python]").click()


def test_search_forgives_a_slip(window):
    window.visit("learn/")
    window.until(lambda: window.find(".search-button").is_displayed())
    window.find(".search-button").click()
    box = window.find("dialog.search input")
    box.send_keys("harlequim")
    window.until(lambda: "Harlequin" in "".join(window.texts("dialog.search ol a")[:1]))
    box.send_keys(Keys.ENTER)
    assert window.until(lambda: window.driver.current_url.endswith("/problems/harlequin/"))


def test_a_game_is_played_to_its_end(window):
    window.visit("problems/harlequin/")
    window.find(".play")
    window.find(".play[data-state=playing]")

    def move_until_over():
        for move in window.all(".play[data-state=playing] .play-move")[:1]:
            move.send_keys(Keys.ENTER)
        return window.all(".play[data-state=over]")

    window.until(move_until_over)
    assert window.texts(".play-review")[0]


def test_python_is_judged_and_progress_is_kept(window):
    window.visit("problems/harlequin/")
    assert window.press("judge", "Judge", HARLEQUIN.attempts["total_parity"].source) == "WA: Wrong answer"
    assert window.texts(BLOCKS) == ["2\n1\n1", "first", "second"]
    assert window.press("judge", "Judge", HARLEQUIN.solution.source) == "AC: Accepted"
    window.find("[data-widget=assessment]")
    window.find("[data-widget=assessment] [value=mostly]:enabled").click()
    window.visit("ja/problems/")
    window.find("tr[data-slug=harlequin]")
    assert window.until(lambda: "おおむね理解" in window.texts("tr[data-slug=harlequin]")[0])
    window.visit("ja/problems/harlequin/")
    window.find("[data-widget=judge]")
    assert window.find("[data-widget=judge] .py-editor textarea").get_property("value") == HARLEQUIN.solution.source


def test_deep_recursion_in_python_gives_its_answer_or_its_error(window):
    window.visit("problems/harlequin/")
    for way in recursions.WAYS:
        window.press("judge", "Run", recursions.program(way))
        assert window.texts(BLOCKS)[1:2] == ["5000"], way
    assert window.press("judge", "Run", recursions.program("cache", "[][0]")).startswith("RE")
    assert f"line {recursions.BOTTOM_LINE}, in bottom" in window.texts(BLOCKS)[-1]


def test_cpp_is_judged_and_too_deep_a_recursion_gets_no_verdict(window):
    window.visit("problems/harlequin/")
    window.find("[data-widget=judge]")
    window.find("[data-widget=judge] [value=cpp]").click()
    assert window.press("judge", "Judge", cpp_programs.TOTAL_PARITY) == "WA: Wrong answer"
    assert window.texts(BLOCKS) == ["2\n1\n1", "first", "second"]
    assert window.press("judge", "Judge", cpp_programs.harlequin(cpp_programs.descent(10**7))) == UNDECIDED
    assert "browser's stack" in window.texts("[data-widget=judge] .py-result")[0]
    assert window.press("judge", "Run", cpp_programs.harlequin("int zero = n - 2; n /= zero;")).startswith("RE")
    assert window.press("judge", "Judge", cpp_programs.harlequin(cpp_programs.descent(2000))) == "AC: Accepted"
    window.find("[data-widget=judge] [value=python]").click()


def test_the_lab_finds_a_rule_and_stresses_a_program(window):
    window.visit("lab/")
    assert window.press("lab", "Run") == "Done."
    window.press("lab", "Use as my guess")
    window.find("[data-widget=lab] .py-holds")
    assert window.press("stress", "Stress test", "print('First' if int(input()) % 7 else 'Second')").startswith("WA")
    assert window.texts("[data-widget=stress] .py-text") == ["2", "Second", "First"]

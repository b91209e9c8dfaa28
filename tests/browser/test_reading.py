import pytest

from solutions.games.drawing import PALETTE
from solutions.site.pages.localize import localized
from solutions.site.paths import PACKAGE
from tests.browser.python_panel import Panel
from tests.support import PAGES, every


@every([page for page in PAGES if page.slug], smoke="en/problems/stones.md")
def test_the_copy_button_gives_each_program(phone, page):
    phone.goto(page.url)
    phone.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    programs = phone.locator(".program").all()
    assert len(programs) == len(page.problem.programs)
    for program in programs:
        path = PACKAGE / program.get_attribute("data-source")
        phone.evaluate("suffix => document.documentElement.dataset.codeLanguage = suffix", path.suffix[1:])
        program.locator(".copy-button").press("Enter")
        source = localized(path.read_text("utf-8"), path, page.language)
        assert phone.evaluate("navigator.clipboard.readText()").rstrip("\n") == source.rstrip("\n")


@pytest.mark.parametrize("path", ["", "problems/harlequin/#hints", "notebooks/table_to_theorem/"])
@pytest.mark.smoke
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


@pytest.mark.smoke
def test_a_chosen_theme_lasts_across_pages_and_languages(tab):
    tab.emulate_media(color_scheme="dark")
    tab.goto("problems/harlequin/")
    tab.click(".theme-button")
    tab.goto("ja/")
    assert colours(tab) == list(PALETTE.values())
    tab.click(".theme-button")
    assert colours(tab) != list(PALETTE.values())


def copied(tab, first, last):
    """Select from within one element to within another, and copy."""
    select = "([first, last]) => getSelection().setBaseAndExtent(first, 0, last, last.childNodes.length)"
    tab.evaluate(select, [first.element_handle(), last.element_handle()])
    tab.keyboard.press("Control+c")
    return tab.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(
    ("prefix", "sentence"),
    [
        pytest.param("", "There are N piles of candies, with $a_i$ in pile i. Two", marks=pytest.mark.smoke),
        ("ja/", "$a_i$ 個"),
    ],
)
def test_a_formula_is_copied_once_as_tex(phone, prefix, sentence):
    phone.goto(prefix + "problems/candy_piles/")
    before = phone.inner_html("#statement + p")
    text = copied(phone, phone.locator("#statement"), phone.locator("#assessment"))
    assert sentence in text
    assert "\n$1 \\le N \\le 10^{5}$\n" in text
    assert phone.locator("details.hint p").first.text_content()[:15] not in text
    assert phone.inner_html("#statement + p") == before
    symbols = phone.locator("li .katex", has_text="10^{5}").first.locator(".katex-html .mord")
    assert copied(phone, symbols.first, symbols.last) == "$1 \\le N \\le 10^{5}$"
    phone.locator("details.spoiler > summary").click()
    display = phone.locator(".katex-display").first
    assert copied(phone, display, display).strip().startswith("$$u = h_z - z - 1,")


@every([page for page in PAGES if page.name in ("problems/yet_another_number_game.md", "learn/grundy.md")])
def test_the_copy_button_covers_no_file_name(phone, page):
    phone.goto(page.url)
    covered = """() => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        return [...document.querySelectorAll(".highlight:has(.copy-button) .filename")].map(name => {
            const text = new Range();
            text.selectNodeContents(name);
            const button = name.closest(".highlight").querySelector(".copy-button");
            return name.offsetParent && text.getBoundingClientRect().right > button.getBoundingClientRect().left;
        });
    }"""
    assert set(phone.evaluate(covered)) - {None} == {False}


@pytest.mark.parametrize("key", ["Tab", "Enter"])
def test_the_editor_leaves_a_conversions_keys_to_the_ime(tab, key):
    editor = Panel.open(tab, "ja/problems/harlequin/", "judge").editor
    editor.click()
    editor.fill("if x:  # ")
    ime = tab.context.new_cdp_session(tab)
    ime.send("Input.imeSetComposition", {"text": "せん", "selectionStart": 2, "selectionEnd": 2})
    ime.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
    ime.send("Input.insertText", {"text": "先手"})
    assert editor.input_value() == "if x:  # 先手"
    editor.press("Tab")
    assert editor.input_value().startswith("if x:  # 先手 ")


def test_a_printed_page_is_dark_on_white_without_menus(tab):
    tab.emulate_media(color_scheme="dark", media="print")
    tab.goto("problems/harlequin/")
    assert colours(tab)[:2] == ["#ffffff", PALETTE["ink"]]
    assert tab.locator("#statement").is_visible()
    assert tab.locator(":is(nav, .copy-button, #judge, #assessment):visible").count() == 0


@pytest.mark.parametrize(
    ("path", "level"), [("problems/harlequin/", "Level 2"), ("ja/problems/vs_atcoder/", "レベル 3")]
)
@pytest.mark.smoke
def test_the_menu_of_problems_opens_at_the_current_level_only(tab, path, level):
    tab.goto(path)
    assert tab.locator(".section-menu details[open] > summary").all_inner_texts() == [level]
    assert tab.locator(".section-menu [aria-current=page]").is_visible()
    last = tab.locator(".section-menu details").last
    assert not last.locator("a").first.is_visible()
    last.locator("summary").click()
    assert last.locator("a").first.is_visible()

"""The Lab, in Chromium."""

import pytest

from tests.browser.python_panel import Panel, own_tab

MARKUP = "<img src=x onerror=alert(1)><b id=live>"


@pytest.fixture(scope="module")
def lab(browser, site_url):
    with own_tab(browser, site_url) as tab:
        yield Panel.open(tab, "lab/", "lab")


def last_row(panel):
    return panel.root.locator(".output tbody tr").last.locator("td").all_text_contents()


def test_the_browser_draws_what_the_build_drew(lab):
    for panel, button in ((lab, "Run"), (Panel.open(lab.root.page, None, "value"), "Evaluate")):
        shape = "all => all.map(each => [each.localName, each.textContent, each.getAttribute('style')])"
        drawn = panel.root.locator(".shown :is(svg, svg *, td)")
        built = drawn.evaluate_all(shape)
        assert panel.press(button) == "Done."
        assert drawn.evaluate_all(shape) == built != []


def test_a_guess_is_refuted_then_repaired(lab):
    assert lab.press("Run") == "Done."
    assert last_row(lab) == ["2", "win", "loss"]
    lab.press("Run", lab.editor.input_value().replace("% 7 != 0", "% 7 not in (0, 2)"))
    assert "Your guess fits all 60 positions" in lab.text()


def test_every_preset_runs(lab):
    choice = lab.root.locator("select")
    for index in range(1, choice.locator("option").count()):
        choice.select_option(index=index)
        assert lab.press("Run") == "Done."
        assert "Smallest counterexample" in lab.text()
    lab.check_layout()


def test_mistakes_are_explained(lab):
    start = "from solutions.games import *\n"
    for code, message in [
        ("x = 1", "Define a table"),
        ("table = tabulate(Solver(lambda n: [n]).grundy, range(3))", "CyclicSolver"),
        ("table = tabulate(abs, range(3))\ndef guess(n): return 1 // n", 'File "main.py", line 3, in guess'),
        ("def f(:", "SyntaxError"),
        ("while True: print(1)", "Output limit exceeded"),
    ]:
        assert lab.press("Run", start + code) == "Error."
        assert message in lab.text()


def test_a_readers_markup_is_never_live(lab):
    code = f"""
from solutions.games import *
from solutions.games.drawing import Figure
MARKUP = {MARKUP!r}
class Own:
    def _repr_html_(self): return "<p id=live>own</p>"
class Heir(Rows):
    _repr_html_ = Own._repr_html_
figure = Figure(9, 9, MARKUP, ['<rect onclick="alert(1)" style="fill:url(x)" id="live"/><a href="x"/>' + MARKUP])
show(Own(), Heir(["a"], [[1]]), Rows([MARKUP], [[MARKUP]]), figure, MARKUP)
table = tabulate(lambda position: MARKUP, [MARKUP])
"""
    assert lab.press("Run", code) == "Done."
    assert lab.root.locator(".output td").all_text_contents()[:2] == ["1", MARKUP]
    assert "own" not in lab.text().split()
    assert lab.root.locator(".output :is(img, b, a, #live, [onclick], [style*=url])").count() == 0


def test_a_typed_game(lab):
    value = Panel.open(lab.root.page, None, "value")
    box = value.root.locator("input")
    box.fill("｛４｜０｝ ＋ ±1 − ±1")
    box.press("Enter")
    assert value.wait() == "Done."
    assert last_row(value) == ["{4|0}", "the first player", "2", "2"]
    assert value.root.locator("svg").count() == 1
    value.check_layout()
    # Nesting, which the browser's small machine stack would punish if the library recursed through C.
    box.fill("{" * 150 + "0" + "|*}" * 150)
    value.press("Evaluate")
    assert "crashed" not in value.text()
    box.fill("{1|<b>")
    assert value.press("Evaluate") == "Error."
    assert "{1|<b>" in value.text()


def test_in_japanese_with_drafts(tab):
    tab.set_default_timeout(120_000)
    lab = Panel.open(tab, "ja/lab/", "lab")
    preset = lab.editor.input_value()
    edited = preset.replace("% 7 != 0", "> 3")
    lab.editor.fill(edited)
    lab = Panel.open(tab, "ja/lab/", "lab")
    assert (lab.editor.input_value(), lab.text()) == (edited, "")
    assert lab.press("実行") == "完了しました。"
    assert last_row(lab) == ["1", "負け", "勝ち"]
    lab.button("元に戻す").click()
    assert lab.editor.input_value() == preset
    value = Panel.open(tab, None, "value")
    value.press("計算")
    assert last_row(value) == ["{3|{1|-2}}", "Left", "5/4", "7/4"]

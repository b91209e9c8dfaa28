"""The Lab, in Chromium."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from solutions.site.parts.lab import presets
from tests.browser.python_panel import Panel, own_tab

MARKUP = "<img src=x onerror=alert(1)><b id=live>"
START = "from solutions.games import *\n"
SUBTRACTION = presets()[0]["code"]
RIGHT_PROGRAM = "print('Second' if int(input()) % 7 in (0, 2) else 'First')"


@pytest.fixture(scope="module")
def lab(browser, site_url):
    with own_tab(browser, site_url) as tab:
        yield Panel.open(tab, "lab/", "lab")


def link_to(payload):
    return "lab/#code=" + base64.urlsafe_b64encode(zlib.compress(payload.encode())).decode().rstrip("=")


def versions(panel):
    return panel.root.locator(".versions pre").all_text_contents()


def adopt_the_first_rule(lab):
    lab.button("Use as my guess").first.click()
    lab.root.locator(".py-holds, .py-error").first.wait_for()
    return lab.wait()


def last_row(panel):
    return panel.root.locator(".output tbody tr").last.locator("td").all_text_contents()


def test_the_browser_draws_what_the_build_drew(lab):
    for panel, button in ((lab, "Run"), (Panel.open(lab.root.page, None, "value"), "Evaluate")):
        shape = "all => all.map(each => [each.localName, each.textContent.trim(), each.getAttribute('style')])"
        drawn = panel.root.locator(".output > *, .output :is(svg, svg *, td, b, samp)")
        built = drawn.evaluate_all(shape)
        assert panel.press(button) == "Done."
        assert drawn.evaluate_all(shape) == built != []


@pytest.mark.smoke
def test_from_a_wrong_guess_to_a_stressed_program(lab):
    assert lab.press("Run") == "Done."
    assert last_row(lab) == ["2", "win", "loss"]
    assert adopt_the_first_rule(lab) == "Done."
    assert lab.editor.input_value().count("def guess") == 1
    assert lab.text().startswith("Your guess fits all 60 positions")
    assert "evidence, not a proof" in lab.text()
    stress = Panel.open(lab.root.page, None, "stress")
    assert stress.press("Stress test", "print('First' if int(input()) % 7 else 'Second')") == "WA: Wrong answer"
    assert stress.blocks() == ["2", "Second", "First"]
    assert stress.press("Stress test", RIGHT_PROGRAM) == "AC: Accepted"


def test_every_preset_runs(lab):
    choice = lab.root.locator("select")
    for index in range(1, choice.locator("option").count()):
        choice.select_option(index=index)
        assert lab.press("Run") == "Done."
        assert "Smallest counterexample" in lab.text()
        assert adopt_the_first_rule(lab) == "Done.", lab.text()
        assert lab.root.locator(".py-fails").count() == 0
    lab.check_layout()


def test_a_wide_table_is_drawn_and_scrolls(lab):
    assert lab.press("Run", f"{START}table = tabulate(sum, range(40), range(3), plain=True)") == "Done."
    frame = lab.root.get_by_role("group", name="Wide table")
    assert frame.locator("rect").count() == 120
    lab.check_layout()


def test_a_chapter_s_imports_work(lab):
    imports = "from solutions.examples.grundy import sum_moves\nfrom solutions.problems.deque.rules import tiny\n"
    assert lab.press("Run", imports + SUBTRACTION) == "Done."


def test_a_proof_check_that_takes_too_long_spares_the_rest(lab):
    slow = "def guess(n):\n    while n > 1000: sum(range(10**4))\n    return n % 7 not in (0, 2)"
    assert lab.press("Run", SUBTRACTION + slow) == "Error."
    assert lab.text().startswith("Your guess fits")
    assert "Put smaller positions in `large`" in lab.text()
    assert lab.button("Use as my guess").count() > 0


def test_a_slip_in_the_rules_is_no_verdict(lab):
    stress = Panel.open(lab.root.page, None, "stress")
    lines = SUBTRACTION.count("\n")
    for added, message in [
        (
            "def answer(heap): return 1 // (heap - 5) and 'First' if heap == 5 else solver.wins(heap) * 'First' or 'Second'",
            f"game.py, line {lines + 1}: ZeroDivisionError",
        ),
        ("def answer(heap): return True", "Return the text that the program should print"),
        ("def answer(heap):\n    while True: pass", f"game.py, line {lines + 2}: This was still running"),
        ("del write", "Define write(case)"),
        ("def f(:", "SyntaxError"),
        ("1 / 0", f'"game.py", line {lines + 1}'),
        ("import numpy", "numpy is not available"),
        ("exit()", "Remove the call of exit()"),
    ]:
        lab.editor.fill(SUBTRACTION + added)
        assert stress.press("Stress test", RIGHT_PROGRAM) == "Error.", added
        assert message in stress.text()
        assert "the program has no verdict" in stress.text()


def test_the_example_for_rules_without_cases_works(lab):
    stress = Panel.open(lab.root.page, None, "stress")
    rules = SUBTRACTION.partition("def tiny")[0]
    lab.editor.fill(rules)
    assert stress.press("Stress test", RIGHT_PROGRAM) == "Error."
    lab.editor.fill(rules + stress.text().partition("like this:")[2])
    assert stress.press("Stress test") == "AC: Accepted"


def test_a_stressed_program_gets_each_verdict(lab):
    stress = Panel.open(lab.root.page, None, "stress")
    lab.editor.fill(SUBTRACTION + "def random_case(rng):\n    print('noise')\n    return rng.randint(100, 200)")
    for program, verdict, shown in [
        (RIGHT_PROGRAM.replace("% 7", "% 105 % 100 % 7"), "WA", "102"),
        ("assert input() != '3'; print(", "CE", "SyntaxError"),
        ("n = int(input()); 1 // (n - 1); print('Second')", "RE", '"main.py", line 1'),
        ("import numpy", "Can't be decided here", "numpy is not available"),
        ("while True: print('y' * 99)", "OLE", "far more"),
        ("while True: pass", "TLE", "sente stress game.py main.py --python pypy3"),
        (f"import sys; sys.stderr = open(2, 'w'); sys.stdin = open(0)\n{RIGHT_PROGRAM}", "AC", "random inputs"),
    ]:
        assert stress.press("Stress test", program).startswith(verdict), stress.text()
        assert shown in stress.text()
    stress.check_layout()


def test_mistakes_are_explained(lab):
    for code, message in [
        ("x = 1", "Define a table"),
        ("table = tabulate(Solver(lambda n: [n]).grundy, range(3))", "CyclicSolver"),
        ("table = tabulate(abs, range(3))\ndef guess(n): return 1 // n", 'File "game.py", line 3, in guess'),
        ("def f(:", "SyntaxError"),
        ("while True: print(1)", "Output limit exceeded"),
    ]:
        assert lab.press("Run", START + code) == "Error."
        assert message in lab.text()


def test_the_library_s_advice_comes_first_and_early(lab):
    nim = "lambda p: [(x, p[1]) for x in range(p[0])] + [(p[0], y) for y in range(p[1])]"
    for table, advice in [
        ("Solver(lambda n: [n]).grundy, range(3)", "Play can return"),
        (f"Solver({nim}).grundy, range(1000), range(1000)", "At this rate"),
    ]:
        assert lab.press("Run", f"{START}table = tabulate({table})") == "Error."
        assert lab.text().startswith(advice)
        assert "Line 2: table = " in lab.text()
        assert "Traceback" not in lab.text()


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


@pytest.mark.smoke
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
    assert "1 手で移れる局面" in preset
    lab.button("ひな形に戻す").click()
    assert (lab.editor.input_value(), lab.text(), lab.status.text_content()) == (preset, "", "")
    assert versions(Panel.open(tab, "ja/lab/", "lab")) == [edited]
    value = Panel.open(tab, None, "value")
    value.press("計算")
    assert last_row(value) == ["{3|{1|-2}}", "Left", "5/4", "7/4"]


def test_the_chosen_preset_outlasts_a_reload_and_a_change_of_language(tab):
    lab = Panel.open(tab, "lab/", "lab")
    lab.root.locator("select").select_option("grundy_numbers")
    lab.editor.fill("# mine")
    for url in ("lab/", "ja/lab/"):
        lab = Panel.open(tab, url, "lab")
        assert lab.root.locator("select").input_value() == "grundy_numbers"
        assert (lab.editor.input_value(), lab.text()) == ("# mine", "")


@pytest.mark.smoke
def test_a_link_shows_its_code_and_neither_runs_it_nor_replaces_a_draft(tab):
    lab, stress = Panel.open(tab, "lab/", "lab"), Panel.open(tab, None, "stress")
    shared = f"# 共有 🎲 {MARKUP}"
    lab.editor.fill(shared)
    stress.editor.fill("print(1)")
    lab.button("Share a link").click()
    link = lab.root.locator("input[readonly]").input_value()
    lab.editor.fill("# mine")
    for number in (1, 2):  # First into the open page, and then into a new one.
        tab.goto(link)
        lab.root.get_by_text("This code came from a link").wait_for()
        expect(lab.root.locator("option:checked")).to_have_text(f"From a link ({number})")
        assert (lab.editor.input_value(), stress.editor.input_value()) == (shared, "print(1)")
        assert (lab.text(), tab.workers, tab.locator("#live").count()) == ("", [], 0)
        lab.editor.fill(f"# edit {number}")
        assert tab.evaluate("location.hash") == ""
        tab.goto("about:blank")
    lab = Panel.open(tab, "lab/", "lab")
    assert lab.editor.input_value() == "# edit 2"
    for name, draft in [("link-1", "# edit 1"), ("subtraction", "# mine")]:
        lab.root.locator("select").select_option(name)
        assert (lab.editor.input_value(), versions(lab)) == (draft, [])


def test_a_link_s_code_follows_a_change_of_language(tab):
    tab.goto(link_to(json.dumps({"rules": "# theirs", "program": ""})))
    tab.get_by_text("This code came from a link").wait_for()
    tab.locator("header .language").click()
    tab.get_by_text("リンクから開いたコードです").wait_for()
    assert Panel.open(tab, None, "lab").editor.input_value() == "# theirs"


def test_a_bad_link_is_explained(tab):
    sound = link_to(json.dumps({"rules": SUBTRACTION, "program": ""}))
    for link, cause in [
        (sound[:-9], "damaged"),
        ("lab/#code=", "damaged"),
        ("lab/#code=%E3%81%82!", "damaged"),
        (link_to("not JSON"), "damaged"),
        (link_to('{"rules": 1, "program": ""}'), "damaged"),
        (link_to(json.dumps({"rules": "#" * 10**7, "program": ""})), "too much code"),
        ("lab/#code=" + "A" * 100_000, "too much code"),
    ]:
        tab.goto("about:blank")
        tab.goto(link)
        tab.get_by_role("alert").filter(has_text=cause).wait_for()
        assert tab.locator("[data-widget=lab] select").input_value() == "subtraction"


def test_code_too_long_for_a_link_can_be_downloaded(tab):
    lab = Panel.open(tab, "lab/", "lab")
    code = "# " + "長" * 70_000
    lab.editor.fill(code)
    lab.button("Share a link").click()
    lab.root.get_by_text("too long for a link").wait_for()
    with tab.expect_download() as download:
        lab.button("Download game.py").click()
    assert download.value.path().read_text("utf-8") == code

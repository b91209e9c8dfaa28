"""The judge and "Edit and run" on a problem's page, in Chromium. Most tests share one tab, and so one Python."""

import pytest

from solutions.problems import load
from tests.browser.python_panel import Panel, own_tab

HARLEQUIN = load("harlequin")
TOTAL_PARITY = HARLEQUIN.attempt("total_parity").read_text()
SOLUTION = HARLEQUIN.solution.read_text()
# A whole time limit is waited out only once: the smallest input leaves nothing to shrink.
ENDLESS_ON_ONE_APPLE = (
    "n, *a = map(int, open(0))\nwhile a == [1]: pass\nprint('first' if any(x % 2 for x in a) else 'second')"
)


@pytest.fixture(scope="module")
def judge(browser, site_url):
    with own_tab(browser, site_url) as tab:
        yield Panel.open(tab, "problems/harlequin/", "judge")


def run(judge, code, text="2\n1\n2\n"):
    judge.root.locator(".py-input").fill(text)
    return judge.press("Run", code).partition(":")[0]


def output(judge, code):
    assert run(judge, code) in ("AC", "WA"), judge.text()
    return judge.blocks()[1]


def test_one_python_judges_wrong_and_right_programs(judge):
    assert judge.press("Judge", TOTAL_PARITY) == "WA: Wrong answer"
    assert judge.blocks() == ["2\n1\n1", "first", "second"]
    accepted = "async () => (await import('../../assets/js/store.js')).standing('harlequin').acceptedAt"
    assert judge.press("Run", SOLUTION) == "AC: Right on this input"
    assert not judge.root.page.evaluate(accepted)
    assert judge.press("Judge") == "AC: Accepted"
    assert "largest inputs 2" in judge.text()
    assert judge.root.page.evaluate(accepted)


def test_input_output_and_exit_behave_as_on_a_judge(judge):
    for code in [
        "print(input(), input(), input())",
        "import sys; print(*map(int, sys.stdin.buffer.read().split()))",
        "print(*open(0).read().split())",
        "print(*open('/dev/stdin').read().split())",
        "import os; os.write(1, b' '.join(os.read(0, os.fstat(0).st_size).split()))",
        "print(input(), 1, 2); exit(); print('late')",
        "import sys; print(input(), 1, 2); sys.exit(0)",
        "import os; print(input(), 1, 2, flush=True); os._exit(0)",
        "import atexit; atexit.register(print, input(), 1, 2)",
        "out = open(1, 'w'); out.write('2 1 2')",
        "import sys, threading\nthreading.stack_size(2**26)\nthreading.Thread(target=lambda: print(2, 1, 2)).start()",
        "import sys; print(*[2, 1, 2] * (sys.maxsize > 10**18))",
        "\ufefffrom dataclasses import dataclass\r\n@dataclass\r\nclass A:\r\n  x: 'int'\r\nprint(A(2).x, 1, 2)",
    ]:
        assert output(judge, code) == "2 1 2", code


def test_deep_recursion(judge):
    start = "import sys\nfrom functools import cache, lru_cache\nsys.setrecursionlimit(10_100)\n"
    for definition in [
        "def f(n): return n and 1 + f(n - 1)",
        "@cache\ndef f(n): return n and 1 + f(n - 1)",
        "@lru_cache(maxsize=None)\ndef f(n): return n and max(1 + f(n - k) for k in (1,))",
    ]:
        assert output(judge, f"{start}{definition}\nprint(f(10_000))") == "10000", definition
    wins = "@cache\ndef f(n): return any(not f(n - k) for k in (1, 2) if k <= n)\nprint(f(9_999), f(10_000))"
    assert output(judge, start.replace("10_100", "10**6") + wins) == "False True"
    assert run(judge, "def f(n): return n and f(n - 1)\nf(2000)") == "RE"
    assert "RecursionError" in judge.text()


def test_no_state_leaks_between_runs(judge):
    look = (
        "import builtins, decimal, fractions, gc, math, os, sys\n"
        "print(input(), 'x' in dir(), hasattr(builtins, 'y'), math.pi, sys.getrecursionlimit(), os.listdir(),"
        " decimal.getcontext().prec, fractions.Fraction(1, 2), 'z' in sys.modules, 'W' in os.environ, gc.isenabled())\n"
    )
    spoil = (
        "x = builtins.y = math.pi = sys.modules['z'] = 1; sys.setrecursionlimit(5000); open('f', 'w'); gc.disable()\n"
        "decimal.getcontext().prec = 3; fractions.Fraction.__str__ = repr; os.environ['W'] = ''\n"
        "left_open = [open(0)]; left_open.append(left_open); sys.stdout.flush(); sys.stdout = None\n"
        "builtins.print = builtins.len = builtins.setattr = None"
    )
    clean = "2 False False 3.141592653589793 1000 [] 28 1/2 False False True"
    assert output(judge, look + spoil) == clean
    assert output(judge, look) == clean


def test_errors_point_at_the_readers_line(judge):
    assert run(judge, "import json\n\ndef f():\n    json.loads('')\nf()") == "RE"
    frames = [line.strip() for line in judge.blocks()[-1].split("\n") if line.startswith("  File")]
    assert frames[-2:] == ['File "main.py", line 5, in <module>', 'File "main.py", line 4, in f']
    assert all("main.py" in frame for frame in frames)
    assert run(judge, "x = 1\nif x") == "CE"
    assert 'File "main.py", line 2' in judge.text()
    assert run(judge, "import sys; print('why', file=sys.stderr); exit(3)") == "RE"
    assert "status 3" in judge.text()
    assert judge.blocks()[-1] == "why"
    assert run(judge, "import numpy as np") == "RE"
    assert "numpy is not available on this page" in judge.text()
    assert "micropip" not in judge.text()
    assert run(judge, "import os; os.write(1, bytes([255]))") == "WA"


def test_pasted_input(judge):
    assert run(judge, "print(repr(open(0).read()))", "\ufeff\r\n２\r\n\r\n１　\r\n2") == "WA"
    assert judge.blocks()[1] == repr("2\n1\n2\n")
    assert run(judge, "print(1)", "2\n1\n0") == "Error."
    assert "line 3: a_i = 0 breaks the constraint 1 ≤ a_i ≤ 10^9" in judge.text()


def test_what_is_typed_or_printed_stays_text(judge):
    markup = "<img src=x onerror=alert(1)><b id=live>"
    assert run(judge, f"print({markup!r}); raise ValueError({markup!r})") == "RE"
    assert judge.blocks()[1] == markup
    run(judge, f"# {markup}", "<img>")
    assert "<img>" in judge.text()
    assert judge.root.locator("img, #live").count() == 0


def test_a_verdict_is_accessible_and_fits_a_phone(judge):
    judge.press("Judge", f"# note\n@(lambda f: f)\ndef f(): return 'a', 1, True\nprint('{'wide' * 50}'); 1 / 0")
    assert judge.root.locator(".token.keyword").count() > 0
    judge.check_layout()


def edit_the_experiment(tab, edit, run):
    tab.locator("details.spoiler > summary").click()
    spoiler = Panel(tab.locator("details.spoiler"))
    spoiler.root.locator("[data-source$='experiment.py'] + .py-offer").get_by_role("button", name=edit).click()
    code, output = spoiler.editor.input_value(), spoiler.root.locator(".py-controls + figure .output")
    assert output.locator("[data-cell]").count() == 81
    spoiler.press(run, f"print('before')\n{code.replace('range(9)', 'range(3)')}print('after')")
    shown = output.locator("> *").evaluate_all("all => all.map(each => each.className)")
    assert shown == ["printed", "shown", "printed"]
    assert output.locator("[data-cell]").count() == 9
    output.locator("[data-cell]").last.click()
    assert output.locator(".is-selected").count() == 1
    return spoiler


def test_edit_and_run(judge):
    edit_the_experiment(judge.root.page, "Edit and run", "Run").check_layout()


def test_runaway_programs_get_a_verdict_and_the_next_run_works(judge):
    for code, verdict, explanation in [
        ("while True: print('y' * 99)", "OLE", "far more"),
        ("a = [0] * 10**10", "MLE", "1024 MB"),
        ("a = []\nwhile True: a.append(bytes(10**8))", "MLE", "1024 MB"),
        ("import sys; sys.setrecursionlimit(10**6)\nf = lambda n: list(map(f, [n]))\nf(0)", "RE", "crashed the Python"),
    ]:
        assert run(judge, code) == verdict, code
        assert explanation in judge.text(), code
    # Python cannot interrupt a sleep, so the page has to end the worker.
    assert judge.press("Judge", "import time\nwhile True:\n try: time.sleep(999)\n except: pass").startswith("TLE")
    assert "6.0 s" in judge.text()
    assert run(judge, "print('first')") == "AC"


def test_in_japanese_with_progress_stop_and_an_endless_program(browser, site_url):
    with own_tab(browser, site_url) as tab:
        judge = Panel.open(tab, "ja/problems/harlequin/", "judge")
        judge.status.evaluate(
            "status => { window.said = [];"
            " new MutationObserver(() => said.push(status.textContent)).observe(status, {childList: true}) }"
        )
        assert judge.press("ジャッジ", TOTAL_PARITY) == "WA: 不正解"
        assert judge.blocks() == ["2\n1\n1", "first", "second"]
        assert {"Python を読み込み中…", "Python を起動中…", "入力例", "小さい入力"} <= set(tab.evaluate("said"))
        assert judge.press("ジャッジ", SOLUTION) == "AC: 正解"
        assert judge.press("ジャッジ", ENDLESS_ON_ONE_APPLE) == "TLE: 実行時間超過"
        assert judge.blocks()[0] == "1\n1"
        assert "2 行目の実行中に打ち切りました。" in judge.text()
        edit_the_experiment(tab, "編集して実行", "実行")
        judge.button("ジャッジ").click()
        with tab.workers[0].expect_event("close"):
            assert judge.press("中止") == "中止しました。"


def test_nothing_heavy_loads_until_asked_and_the_draft_survives(tab):
    requested = []
    tab.context.on("request", lambda request: requested.append(request.url))
    tab.goto("problems/harlequin/", wait_until="networkidle")
    assert not [url for url in requested if "/editor" in url or "judge-panel" in url]
    Panel.open(tab, None, "judge").editor.fill("print('下書き')")
    assert Panel.open(tab, "ja/problems/harlequin/", "judge").editor.input_value() == "print('下書き')"
    assert not [url for url in requested if "pyodide" in url or ".zip" in url or "worker.js" in url]


def test_the_editor_indents_but_is_no_keyboard_trap(tab):
    judge = Panel.open(tab, "problems/harlequin/", "judge")
    focused = "document.activeElement.classList[0]"
    judge.editor.fill("")
    tab.keyboard.type("if 1:\n")
    tab.keyboard.press("Tab")
    assert judge.editor.input_value() == "if 1:\n        "
    for key, reached in [("Escape", "pce-textarea"), ("Tab", "py-input"), ("Shift+Tab", "pce-textarea")]:
        tab.keyboard.press(key)
        assert tab.evaluate(focused) == reached
    tab.keyboard.press("Tab")
    assert tab.evaluate(focused) == "py-input"


def test_a_failed_download_is_reported(tab):
    judge = Panel.open(tab, "problems/harlequin/", "judge")
    tab.context.route("**/pyodide.asm.wasm", lambda route: route.fulfill(status=404))
    assert judge.press("Run") == "Error."
    assert "Python could not be loaded" in judge.text()

"""The judge and "Edit and run" on a problem's page, in Chromium. Most tests share one tab, and so one Python."""

import pytest

from solutions.problems import load
from tests.browser import recursions
from tests.browser.python_panel import UNDECIDED, Panel, own_tab

HARLEQUIN = load("harlequin")
TOTAL_PARITY = HARLEQUIN.attempts["total_parity"].source
SOLUTION = HARLEQUIN.solution.source
# A whole time limit is waited out only once: the smallest input leaves nothing to shrink.
ENDLESS_ON_ONE_APPLE = (
    "n, *a = map(int, open(0))\nwhile a == [1]: pass\nprint('first' if any(x % 2 for x in a) else 'second')"
)
THROUGH_C = (
    "import sys; sys.setrecursionlimit(10**6)\nclass D(dict):\n def __missing__(self, n): return self[n + 1]\nD()[0]"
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


@pytest.mark.smoke
def test_a_wrong_program_gets_its_smallest_counterexample(judge):
    assert judge.press("Judge", TOTAL_PARITY) == "WA: Wrong answer"
    assert judge.blocks() == ["2\n1\n1", "first", "second"]


def test_a_right_program_is_accepted_and_remembered(judge):
    accepted = "async () => (await import('../../assets/js/store.js')).standing('harlequin').acceptedAt"
    assert judge.press("Run", SOLUTION) == "AC: Right on this input"
    assert not judge.root.page.evaluate(accepted)
    assert judge.press("Judge") == "AC: Accepted"
    assert f"largest inputs {len(HARLEQUIN.larger_inputs.LARGEST)}" in judge.text()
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


@pytest.mark.parametrize("way", recursions.WAYS)
def test_a_deep_recursion_gives_its_answer_or_its_error(judge, way):
    assert output(judge, recursions.program(way)) == "5000"
    assert run(judge, recursions.program(way, "[][0]")) == "RE"
    assert f"line {recursions.BOTTOM_LINE}, in bottom" in judge.blocks()[-1]
    assert judge.blocks()[-1].endswith("IndexError: list index out of range")


@pytest.mark.parametrize("way", ["plain", "map", "thread"])
def test_a_time_out_deep_in_a_recursion(judge, way):
    assert run(judge, recursions.program(way, "while True: pass")) == "TLE"
    assert f"stopped on line {recursions.BOTTOM_LINE}." in judge.text()
    assert "sente judge harlequin main.py --python pypy3" in judge.text()


def test_long_chains_of_objects_are_freed(judge):
    start = "import sys; sys.setrecursionlimit(10**6)\n"
    for chain in [
        "def f(n): return f(n - 1) if n else [][0]\ntry: f(10**5)\nexcept IndexError: pass",
        "class Node:\n def __init__(self, child): self.children = [child]\na = None\nfor _ in range(10**5): a = Node(a)",
        "a = None\nfor i in range(10**5): a = i, a\ndel a",
    ]:
        assert output(judge, f"{start}{chain}\nprint('done')") == "done", chain
    again = "def f(n):\n try: return f(n - 1) if n else [][0]\n except LookupError: raise KeyError(n)\nf(5000)"
    assert run(judge, start + again) == "RE"
    assert judge.blocks()[-1].endswith("KeyError: 5000")


def test_a_missing_package_gets_its_cause_and_no_counterexample(judge):
    for code, advice in [
        ("import numpy as np", "numpy is not available on this page"),
        ("import pypyjit", "except ImportError"),
        ("if int(input()) > 2: from atcoder.dsu import DSU\nprint('first')", "atcoder is not available"),
    ]:
        assert judge.press("Judge", code) == "Can't be decided here"
        assert advice in judge.text()
        assert "sente judge harlequin main.py" in judge.text()
        assert "failed on" not in judge.text()
        assert judge.blocks() == []
    assert run(judge, "try: import pypyjit\nexcept ImportError: pass\nprint('first')") == "AC"


AS_ON_A_JUDGE = {
    "from array import array; a = array('l', [10**18]); print(a[0], isinstance(a * 2, array))": f"{10**18} True",
    "import array; a = array.array('L', bytes(16)); a[1] = 2**63; print(*a)": f"0 {2**63}",
    "from bisect import *; print(bisect_left(range(10**18), True, key=lambda x: x * x >= 10**20))": f"{10**10}",
    "import bisect; print(bisect.bisect(range(1, 10**18, 2), 10**12))": f"{5 * 10**11}",
    "import bisect; print(bisect.bisect_left([3, 2, 1], -2, hi=3, key=lambda x: -x))": "1",
    "import threading; threading.Thread(target=exit).start(); print('after')": "after",
    "import os, threading; threading.Thread(target=os._exit, args=[0]).start(); 1 / 0": "(nothing)",
    "from resource import *; setrlimit(RLIMIT_AS, getrlimit(RLIMIT_DATA)); print('set')": "set",
    "n = 899\nif not n: pass\n" + "".join(f"elif n == {i}: print({-i})\n" for i in range(900)): "-899",
}


def test_differences_from_a_judge_that_are_removed(judge):
    for code, expected in AS_ON_A_JUDGE.items():
        assert output(judge, code) == expected, code


def test_a_limit_of_the_browser_gets_no_verdict(judge):
    for code, cause in [
        ("print(len(range(10**18)))", "32 bits"),
        ("import random; random.sample(range(10**18), 2)", "32 bits"),
        ("import sys; sys.stdin.read(sys.maxsize)", "32 bits"),
        ("import itertools; itertools.islice([], 10**18)", "32 bits"),
        ("import decimal; decimal.getcontext().prec = 10**9", "32 bits"),
        ("import struct; struct.pack('l', 10**12)", "32 bits"),
        ("import ctypes; print('first' if ctypes.c_long(2**40).value else 'second')", "32 bits"),
        ("print('first' if hash(2**31 - 1) else 'second')", "32 bits"),
        ("import subprocess; subprocess.run(['./a.out'])", "no processes"),
        ("from signal import alarm", "no processes"),
        ("import queue, threading; threading.Thread(target=queue.Queue().get).start()", "one thread"),
        ("import multiprocessing; multiprocessing.Pool()", "built without it"),
        ("import importlib; importlib.import_module('numpy')", "numpy is not available"),
    ]:
        assert run(judge, code) == UNDECIDED, code
        assert cause in judge.text(), code
        assert "sente judge harlequin main.py" in judge.text()


def test_what_fails_on_a_judge_too_keeps_its_verdict(judge):
    for code in ["[1][10**12]", "import array; array.array('i', [2**31])", "import array; array.array('l', [2**63])"]:
        assert run(judge, code) == "RE", code
    assert run(judge, "hash(1); print('first')") == "AC"


def test_a_doubt_comes_with_what_did_pass(judge):
    code = "n, *a = map(int, open(0))\nlen(range(max(a) ** 2))\nprint('first' if any(x % 2 for x in a) else 'second')"
    assert judge.press("Judge", code) == UNDECIDED
    assert "It did pass: examples" in judge.text()
    assert judge.press("Judge", code.replace("any", "all")) == "WA: Wrong answer"


def test_files_that_share_a_descriptor_leave_no_traceback(judge):
    for code in [
        "sys.stdin = open(0)",
        "sys.stdin = open(0); input = open(0).readline",
        "sys.stdin = open(0); sys.stdout = open(1, 'w'); out = open(1, 'w')",
    ]:
        assert run(judge, f"import sys; {code}; input(); print('first', flush=True); exit()") == "AC"
        assert judge.blocks() == ["first", "first"]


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


@pytest.mark.smoke
def test_edit_and_run(judge):
    experiment = edit_the_experiment(judge.root.page, "Edit and run", "Run")
    experiment.check_layout()
    experiment.button("Reset").click()
    assert "before" not in experiment.editor.input_value()
    assert experiment.root.locator(".py-controls + figure .output > *").count() == 0


def test_runaway_programs_get_a_verdict_and_the_next_run_works(judge):
    for code, verdict, explanation in [
        ("while True: print('y' * 99)", "OLE", "far more"),
        ("a = [0] * 10**10", "MLE", "1024 MB"),
        ("a = []\nwhile True: a.append(bytes(10**8))", "MLE", "1024 MB"),
        (THROUGH_C, "Can't be decided here", "crashed on line 3"),
    ]:
        assert run(judge, code) == verdict, code
        assert explanation in judge.text(), code
    # Python cannot interrupt a sleep, so the page has to end the worker.
    assert judge.press("Judge", "import time\nwhile True:\n try: time.sleep(999)\n except: pass").startswith("TLE")
    assert "6.0 s" in judge.text()
    assert "--python pypy3" in judge.text()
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

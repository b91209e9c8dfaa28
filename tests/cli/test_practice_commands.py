import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from solutions.cli import _statement
from solutions.judge.core import BRIEF
from solutions.judge.terminal.judge import TerminalJudge
from solutions.judge.terminal.sources import read_source
from solutions.problems import load, slugs
from tests.cli.command import sente, verdict
from tests.cpp import need_compiler

TOTAL_PARITY = load("harlequin").attempts["total_parity"].path
CPP = """#include <cstdio>
int main() { int n, a, odd = 0; scanf("%d", &n); while (n--) { scanf("%d", &a); odd OP a & 1; }
  puts(odd ? "first" : "second"); }
"""


def test_wrong_answer_shows_input_expected_and_actual():
    done = sente("judge", "harlequin", TOTAL_PARITY)
    assert done.exit_code == 1
    assert done.stdout.startswith("WA  Wrong answer\n")
    assert done.stdout.endswith("Input:\n2\n1\n1\n\nExpected output:\nfirst\n\nYour output:\nsecond\n")


def test_right_program_gets_ac_and_status_0():
    found = verdict("circle_game", load("circle_game").solution.path)
    assert found["verdict"] == "AC"
    assert found["passed"]["largest"] == len(load("circle_game").larger_inputs.LARGEST)


def test_any_command_can_be_judged():
    found = verdict("harlequin", "--", sys.executable, "-S", "-c", "print('first')")
    assert (found["verdict"], found["input"], found["expected"]) == ("WA", "1\n2\n", "second\n")


def test_another_interpreter(pypy, tmp_path):
    (tmp_path / "a.py").write_text("import sys; print(sys.implementation.name)")
    assert verdict("harlequin", tmp_path / "a.py", "--python", pypy)["actual"] == "pypy\n"


@pytest.mark.parametrize(
    ("encoding", "comment"),
    [
        ("utf-8-sig", ""),
        ("utf-16", ""),
        ("cp932", "coding test"),
        ("euc_jp", "coding: euc_jp"),
        ("gbk", "-*- coding: gbk -*-"),
    ],
)
def test_source_as_people_save_it(tmp_path, encoding, comment):
    path = tmp_path / "my 解答 $(x).PY"
    path.write_text(f"# {comment} 偶奇\n" + TOTAL_PARITY.read_text(), encoding=encoding, newline="\r\n")
    assert TerminalJudge(load("harlequin")).judge([str(path)], BRIEF).shown.trial.input == "2\n1\n1\n"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, "int n; // 表\nint m;") for name in ("utf-8", "utf-8-sig", "utf-16", "cp932")),
        ("cp932", "x = 'ソ'"),
        ("cp1252", "x = 1  # café\n"),
        ("utf-8", "]}!{[<>]}*&^%$#@" * 9),
        ("utf-8", ""),
    ],
)
def test_a_source_file_keeps_every_character(tmp_path, encoding, text):
    (tmp_path / "a.cpp").write_bytes(text.encode(encoding))
    assert read_source(tmp_path / "a.cpp").decode() == text


@pytest.mark.parametrize(("code", "expected"), [("x = 1\n1 / 0", "RE"), ("x = 1\nif x", "CE")])
def test_errors_point_at_the_readers_file_and_line(tmp_path, code, expected):
    path = tmp_path / "random.py"
    path.write_text(code)
    found = verdict("harlequin", path)
    assert found["verdict"] == expected
    assert f'File "{path}", line 2' in found["stderr"]


@pytest.mark.parametrize(("operator", "expected"), [("|=", "AC"), ("^=", "WA"), ("@", "CE")])
def test_cpp(tmp_path, operator, expected):
    need_compiler()
    path = tmp_path / "a b.cpp"
    path.write_text(CPP.replace("OP", operator), encoding="utf-8-sig", newline="\r\n")
    assert TerminalJudge(load("harlequin")).judge([str(path)], BRIEF).verdict == expected


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["judge", "harlekin", "a.py"], "Did you mean 'harlequin'?"),
        (["show", "Circle-Game"], "Did you mean 'circle_game'?"),
        (["samples", "switch"], "Did you mean 'switches'?"),
        (["judge", "harlequin", "missing.py"], "Cannot read missing.py"),
        (["judge", "harlequin", "main.rb"], "Give the command that runs it"),
        (["judge", "harlequin", "--", "no-such-program", "-x"], "no program called no-such-program"),
        (["judge", "harlequin", TOTAL_PARITY, "--python", "no-such-python"], "no program called no-such-python"),
        (["samples", "harlequin", "-d", "main.rb"], "Cannot write main.rb"),
    ],
)
def test_wrong_usage_names_the_cause_and_exits_with_2(tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.rb").touch()
    done = sente(*words)
    assert done.exit_code == 2
    assert message in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="It needs sh and POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_interrupt_leaves_no_process(tmp_path, number):
    pids = tmp_path / "pids"
    script = 'sleep 60 & echo $$ $! > "$0.new"; mv "$0.new" "$0"; wait'
    command = [sys.executable, "-m", "solutions.cli", "judge", "harlequin", "--", "sh", "-c", script, pids]
    # A test run started in the background would pass on an ignored SIGINT.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as judge:
        while not pids.exists() and judge.poll() is None:
            time.sleep(0.02)
        family = [psutil.Process(int(pid)) for pid in pids.read_text().split()]
        judge.send_signal(number)
    assert judge.returncode == 128 + number
    _, alive = psutil.wait_procs(family, timeout=0.5)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_list_hides_techniques_unless_asked():
    listed = json.loads(sente("list", "--json").stdout)
    assert sorted(entry["slug"] for entry in listed) == slugs()
    assert [entry["level"] for entry in listed] == sorted(entry["level"] for entry in listed)
    for options in ([], ["--json"]):
        assert "parity" not in sente("list", *options).stdout
        assert "parity" in sente("list", "--techniques", *options).stdout


def test_show_takes_the_statement_and_nothing_after_it(tmp_path, monkeypatch):
    page = tmp_path / "en/problems/harlequin.md"
    page.parent.mkdir(parents=True)
    page.write_text("# H\n\n## Statement {#statement}\n\nTake $a_i \\le 10^{9}$.\n\n## Hints {#hints}\n\nParity.\n")
    monkeypatch.setattr(_statement, "DOCS", tmp_path)
    assert json.loads(sente("show", "harlequin", "--json").stdout)["statement"] == "Take a_i ≤ 10^9."
    text = sente("show", "harlequin").stdout
    assert "1 ≤ N ≤ 10^5" in text
    assert "Example input 2\n3\n100000\n" in text
    assert "parity" not in text.lower()


def test_samples_are_written_but_never_over_something_else(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert sente("samples", "harlequin").exit_code == sente("samples", "harlequin").exit_code == 0
    assert sorted(path.name for path in tmp_path.glob("test/*")) == [
        f"sample-{number}.{suffix}" for number in (1, 2) for suffix in ("in", "out")
    ]
    assert sente("samples", "switches").exit_code == 2
    assert (tmp_path / "test/sample-1.out").read_bytes() == b"first\n"
    assert sente("samples", "switches", "--force").exit_code == 0
    assert (tmp_path / "test/sample-1.in").read_bytes() == b"1\n3 -1\n"

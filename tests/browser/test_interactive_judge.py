"""The page's judge on an interactive problem, in Chromium."""

import pytest

from solutions.problems import load
from tests.browser.python_panel import Panel, own_tab

YAMANOTE = load("yamanote_line")
PARTNERS = (
    "import os, sys\n{setup}\nread()\nx = 1\nwhile True:\n {say}\n x = int(read()) ^ 1\n if x == 1: {leave}\n"
).format


@pytest.fixture(scope="module")
def judge(browser, site_url):
    with own_tab(browser, site_url) as tab:
        yield Panel.open(tab, "problems/yamanote_line/", "judge")


@pytest.mark.smoke
def test_a_lost_game_is_shown_and_a_forgotten_flush_is_named(judge):
    assert judge.press("Judge", YAMANOTE.attempts["last_reply_only"].source) == "WA: Wrong answer"
    opening, game = judge.blocks()
    assert (opening, game.endswith("<- this lost")) == ("2", True)
    assert judge.press("Judge", YAMANOTE.attempts["no_flush"].source).startswith("TLE")
    assert "forgotten flush" in judge.text()
    assert "pypy" not in judge.text()
    assert judge.blocks() == ["1", "judge   | 1"]


def test_the_solution_is_accepted(judge):
    assert judge.press("Judge", YAMANOTE.solution.source) == "AC: Accepted"


@pytest.mark.parametrize(
    ("setup", "say", "leave"),
    [
        ("read = input", "print(x)", "break"),
        ("read = sys.stdin.readline", "print(x); sys.stdout.flush()", "exit()"),
        ("read = sys.stdin.buffer.readline", "os.write(1, b'%d\\n' % x)", "os._exit(0)"),
        ("read = open(0).readline", "print(x, flush=True)", "sys.exit(0)"),
        ("read = lambda: os.read(0, 99)", "print(x, flush=True)", "break"),
        ("read = iter(sys.stdin).__next__", "print(x, flush=True)", "break"),
    ],
)
def test_each_way_to_talk_works(judge, setup, say, leave):
    assert judge.press("Run", PARTNERS(setup=setup, say=say, leave=leave)).startswith("AC"), judge.text()
    assert judge.blocks()[0].endswith("judge   | 0")


@pytest.mark.parametrize(
    ("code", "verdict", "cause"),
    [
        ("open(0).read()", "TLE", "all its input at once"),
        ("input(); print(1)", "WA", "ended before the game did"),
        ("input()\nwhile True: print(1); input()", "WA", "named already"),
        ("input(); print(1); input(); 1 / 0", "RE", "ZeroDivisionError"),
    ],
)
def test_a_broken_conversation_is_named(judge, code, verdict, cause):
    assert judge.press("Run", code).startswith(verdict)
    assert cause in judge.text()


def test_a_transcript_is_accessible_and_fits_a_phone(judge):
    judge.press("Judge", "print('wide' * 50)")
    judge.check_layout()

"""Interactive problems in the terminal's judge."""

from dataclasses import replace

import pytest

from solutions.judge.core import BRIEF
from solutions.judge.terminal import process
from solutions.judge.terminal.judge import TerminalJudge
from solutions.judge.wording import as_json, report
from solutions.problems import load
from tests.cpp import need_compiler

YAMANOTE = load("yamanote_line")
QUICK = replace(BRIEF, tiny_runs=2, random_runs=1, largest_runs=1)
PARTNERS = "read = {read}\nread()\nx = 1\nwhile True:\n print(x{flush})\n x = int(read()) ^ 1\n if x == 1: break\n"
RIGHT = PARTNERS.format(read="input", flush=", flush=True")
CPP = """#include <iostream>
int main() {
    std::cin.tie(nullptr);
    int x;
    std::cin >> x;
    for (x = 0; std::cout << (x ^ 1) << '\\n', std::cin >> x, x;) {}
}"""


@pytest.fixture
def judged(tmp_path):
    def judge(source, name="main.py", effort=QUICK):
        (tmp_path / name).write_text(source, "utf-8")
        return TerminalJudge(YAMANOTE).judge([str(tmp_path / name)], effort)

    return judge


def said(result):
    return " ".join(report(YAMANOTE, result).sentences)


def test_python_that_flushes_only_through_input_is_accepted(judged):
    result = judged(PARTNERS.format(read="input", flush=""))
    assert (result.verdict, result.passed["largest"]) == ("AC", 1)


def test_the_cpp_solution_is_accepted(judged):
    need_compiler()
    assert judged(YAMANOTE.solutions[1].source, "main.cpp").verdict == "AC"


def test_an_illegal_move_shows_the_shortest_game_and_is_marked(judged):
    result = judged(YAMANOTE.attempts["last_reply_only"].source, effort=replace(QUICK, shrink_seconds=20))
    assert result.verdict == "WA"
    assert "has been named already" in said(result)
    blocks = dict(report(YAMANOTE, result).blocks)
    *_, last = lines = blocks["The game"].split("\n")
    assert (blocks["Input"], len(lines), last.endswith("<- this lost")) == ("2", 6, True)
    data = as_json("yamanote_line", YAMANOTE, result)
    assert (data["expected"], data["transcript"][:2]) == (None, [("judge", "2"), ("program", "1")])


@pytest.mark.parametrize(
    ("source", "verdict", "cause"),
    [
        ("print(0)", "WA", "0 is not between 1 and 5"),
        ("print('my move: 1')", "WA", "A move is one integer"),
        ("import os; os.write(1, bytes([255, 10]))", "WA", "A move is one integer"),
        ("print(1)", "WA", "ended before the game did"),
        (RIGHT + "print('bye')", "WA", "printed more after it had won"),
        ("while True: print(1, flush=True)", "WA", "named already"),
        ("print(1, flush=True); 1 / 0", "RE", "status 1"),
    ],
)
def test_a_broken_conversation_is_named(judged, source, verdict, cause):
    result = judged(source)
    assert (result.verdict, cause in said(result)) == (verdict, True), said(result)


@pytest.mark.parametrize(
    ("source", "name"),
    [(YAMANOTE.attempts["no_flush"].source, "main.py"), ("open(0).read()", "main.py"), (CPP, "main.cpp")],
    ids=["python", "reads_everything", "cpp"],
)
def test_a_deadlock_is_put_down_to_a_forgotten_flush(judged, monkeypatch, source, name):
    if name.endswith(".cpp"):
        need_compiler()
    monkeypatch.setattr(process, "SILENCE_S", 0.3)
    result = judged(source, name)
    assert (result.verdict, result.stage) == ("TLE", "examples")
    assert "forgotten flush" in said(result)
    assert result.shown.dialogue.lines == [("judge", "2")]


def test_a_move_may_arrive_in_pieces_and_among_blank_lines():
    game = next(YAMANOTE.dialogues("6\n"))
    assert [game.hear(piece) for piece in (b"\n 1", b"2 \r", b"\n\n")] == [b"", b"", b"1\n"]
    assert game.lines[1] == ("program", "12")


def test_a_long_transcript_keeps_its_start_and_the_move_that_lost():
    game = next(YAMANOTE.dialogues("100\n"))
    game.hear("".join(f"{number}\n" for number in [*range(201, 150, -1), 201]).encode())
    shown = game.transcript().split("\n")
    assert (shown[0], shown[6], shown[-1], len(shown)) == ("judge   | 100", "...", "program | 201  <- this lost", 13)

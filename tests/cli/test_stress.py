import sys

import pytest

from solutions.judge.terminal import stress as terminal
from solutions.problems import load
from tests.cli.command import sente, verdict

RULES = """\
from functools import cache

@cache
def wins(n):
    return any(not wins(n - take) for take in (1, 3, 4) if take <= n)

def tiny():
    return reversed(range(1, 9))

def write(n):
    return f"{n}"

def answer(n):
    return "Yes" if wins(n) else "No"
"""
RANDOM = "def random_case(rng):\n    return 5 * rng.randint(4, 30)\n"
RIGHT = "n = int(input()); print('No' if n % 7 in (0, 2) else 'Yes')"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def stressed(rules, program, encoding="utf-8"):
    for name, text in {"game.py": rules, "main.py": program}.items():
        with open(name, "w", encoding=encoding, newline="\r\n") as file:
            file.write(text)
    return "game.py", "main.py"


def found(*arguments):
    return verdict(*stressed(*arguments), command="stress")


def test_a_right_program_passes_every_case_and_the_json_is_the_judge_s():
    result = found(RULES + "print('noise')\n", RIGHT)
    assert (result["verdict"], result["passed"], result["problem"]) == ("AC", {"tiny": 8}, "game.py")
    assert "overflow" in result["message"]
    assert result.keys() == verdict("harlequin", "--", sys.executable, "-c", "print()").keys()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_the_smallest_failure_is_shown_whatever_the_order_of_tiny(encoding):
    result = found("# 石取りゲーム\n" + RULES, "print('Yes')", encoding)
    assert (result["verdict"], result["input"], result["expected"], result["actual"].strip()) == (
        "WA",
        "2\n",
        "No\n",
        "Yes",
    )


def test_a_random_failure_is_made_smaller_with_drawn_cases_only():
    result = found(RULES + RANDOM, RIGHT.replace("n % 7 in (0, 2)", "n % 7 in (0, 2) and n < 21"))
    assert (result["stage"], result["input"]) == ("random", "30\n")


def test_a_generator_that_reuses_its_list_and_a_numeric_answer():
    rules = "def tiny():\n  row = []\n  for n in (1, 2, 3):\n    row.append(n)\n    yield row\n"
    rules += "def write(row): return ' '.join(map(str, row))\ndef answer(row): return sum(row)\n"
    assert found(rules, "print(sum(map(int, input().split()[:2])))")["input"] == "1 2 3\n"


def test_a_command_and_a_problem_s_own_rules():
    rules = load("harlequin").folder / "rules.py"
    result = verdict(rules, "--", sys.executable, load("harlequin").attempts["total_parity"].path, command="stress")
    assert result["input"] == "2\n1\n1\n"


def test_a_program_that_expects_a_count_of_cases_is_told_so():
    assert "number of cases" in found(RULES, "input(); input()")["message"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("wins(n - take)", "wins(m - take)", "game.py, line 5: NameError: name 'm' is not defined\nIt happened in answer(1)"),
        ("def tiny():", "def tiny()", "game.py, line 7: SyntaxError"),
        ("def tiny():", "def tiny(n):", "game.py, line 7: TypeError"),
        ("def write", "def wirte", "game.py: Define write(case)."),
        ('f"{n}"', "n", "game.py, line 10: It returned 8. Return the whole input"),
        ('"Yes" if wins(n) else "No"', "wins(n)", "game.py, line 13: It returned True. Return the text"),
        ('return "Yes"', 'print(n)\n    "Yes"', "line 13: It returned None"),
        ("reversed(range(1, 9))", "[]", "line 7: It gives no case"),
        ("reversed(range(1, 9))", "range(10**18)", "more than 100,000 cases"),
        ("reversed(range(1, 9))", "5", "line 7: Yield each case"),
        ("wins(n - take)", "wins(n)", "line 5: RecursionError"),
        ("@cache", "exit(3)", "line 3: SystemExit"),
        ("@cache", "n = int(input())", "line 3: The rules must not read input"),
        ("@cache", "import nowhere", "line 3: ModuleNotFoundError"),
    ],
)  # fmt: skip
def test_a_slip_in_the_rules_is_theirs_and_no_verdict(old, new, said):
    done = sente("stress", "--json", *stressed(RULES.replace(old, new), RIGHT))
    assert (done.exit_code, done.stdout) == (2, "")
    assert said in done.stderr


def test_rules_that_never_end_are_stopped_with_their_line(monkeypatch):
    monkeypatch.setattr(terminal, "SECONDS_A_CALL", 1)
    done = sente("stress", *stressed(RULES.replace('    return "Yes"', '    while n: n += 1\n    return "Yes"'), RIGHT))
    assert done.exit_code == 2
    assert "line 14: This was still running" in done.stderr


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_starter_works_as_written_and_is_never_written_over(monkeypatch, tmp_path, language):
    monkeypatch.setenv("SENTE_LANG", language)
    assert sente("new", "my game.py").exit_code == 0
    (tmp_path / "a.py").write_text("input(); print('First' if any(int(n) % 3 for n in input().split()) else 'Second')")
    assert verdict("my game.py", "a.py", command="stress")["input"] == "2\n1 1\n"
    assert sente("new", "a.py").exit_code == sente("new", "game.cpp").exit_code == 2
    assert (tmp_path / "a.py").read_text().startswith("input()")

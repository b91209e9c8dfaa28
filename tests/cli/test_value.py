import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from solutions.cli import app


def run(*arguments, language="en"):
    return CliRunner().invoke(app, ["value", *arguments], env={"SENTE_LANG": language})


def test_prints_form_outcome_mean_and_temperature():
    assert run("{3||1|-2}").stdout.splitlines() == [
        "{3||1|-2}",
        "  form         {3|{1|-2}}",
        "  outcome      L (Left wins, whoever starts)",
        "  mean         5/4",
        "  temperature  7/4",
    ]
    assert "先手の勝ち" in run("*", language="ja").stdout


def test_expressions_may_start_with_a_minus():
    result = run("-1/2", "--json", "-{3|1}", "-v", "+-2")
    assert [report["form"] for report in json.loads(result.stdout)] == ["-1/2", "{-1|-3}", "↑", "±2"]


def test_writes_the_thermograph(tmp_path):
    path = tmp_path / "graph.svg"
    assert run("±2", "--svg", str(path)).exit_code == 0
    assert "(0, 2) → (2, 0)" in ElementTree.parse(path).getroot().get("aria-label")
    assert run("1/3", "--svg", str(path)).exit_code == 2
    assert "(0, 2)" in path.read_text(encoding="utf-8")
    assert "Cannot write" in run("1", "--svg", str(tmp_path / "missing" / "graph.svg")).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["1", "42 foo"], "  42 foo\n     ^"),
        (["1", "--jsno"], "No such option"),
        (["1", "+", "2"], "in quotes"),
        (["1", "2", "--svg", "graph.svg"], "one expression"),
    ],
)
def test_bad_input_exits_with_2(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_form_too_long_to_print_can_be_left_out():
    switches = " ".join(f"±{n}" for n in range(1, 19))
    assert "--no-form" in run(switches).stderr
    assert "temperature  18" in run(switches, "--no-form").stdout

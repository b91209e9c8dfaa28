"""`sente judge`: a verdict on a program, with the smallest input that breaks it."""

import typer

from solutions.cli._common import Json, Slug, find_problem
from solutions.cli._judging import Program, Python, give_verdict


def register(app: typer.Typer) -> None:
    app.command()(judge)


def judge(slug: Slug, program: Program, python: Python = None, as_json: Json = False) -> None:
    """Judge a program, and show the smallest input that breaks it. The program runs with no sandbox."""
    from solutions.judge.terminal.judge import TerminalJudge

    problem = find_problem(slug)
    give_verdict(slug, problem, lambda bar: TerminalJudge(problem, python).judge(program, progress=bar), as_json)

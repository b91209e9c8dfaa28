"""Every program in the repository, through the real judge."""

from dataclasses import replace

import pytest

from solutions.judge.core import BRIEF
from solutions.judge.terminal.judge import TerminalJudge
from solutions.judge.wording import report
from solutions.problems import load, slugs


@pytest.mark.sweep
@pytest.mark.parametrize("slug", slugs())
def test_solution_is_accepted_and_attempts_get_their_declared_verdicts(slug):
    problem = load(slug)
    judge = TerminalJudge(problem)
    for program in problem.programs:
        verdict = program.verdict
        # test_every_problem.py runs the right programs on all the largest inputs, so here one is enough.
        effort = replace(BRIEF, largest_runs=1) if verdict in ("AC", "slow") else BRIEF
        result = judge.judge([str(program.path)], effort)
        allowed = ("AC", "TLE") if verdict == "slow" else (verdict,)
        assert result.verdict in allowed, f"{program.path} is declared {verdict}: {report(problem, result)}"

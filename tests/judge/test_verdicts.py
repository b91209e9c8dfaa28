"""Every program in the repository, through the real judge."""

from dataclasses import replace

import pytest

from solutions.judge.core import BRIEF
from solutions.judge.terminal import TerminalJudge
from solutions.judge.wording import account
from solutions.problems import load, slugs


@pytest.mark.parametrize("slug", slugs())
def test_solution_is_accepted_and_attempts_get_their_declared_verdicts(slug):
    problem = load(slug)
    judge = TerminalJudge(problem)
    declared = {problem.solution: "AC"} | {problem.attempt(n): a.verdict for n, a in problem.spec.attempts.items()}
    for program, verdict in declared.items():
        # test_every_problem.py runs the right programs on all the largest inputs, so here one is enough.
        effort = replace(BRIEF, largest_runs=1) if verdict in ("AC", "slow") else BRIEF
        result = judge.judge([str(program)], effort)
        allowed = ("AC", "TLE") if verdict == "slow" else (verdict,)
        assert result.verdict in allowed, f"{program} is declared {verdict}: {account(problem, result)}"

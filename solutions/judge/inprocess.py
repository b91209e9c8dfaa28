"""Run the project's own programs without starting a process, which makes thousands of tiny inputs affordable."""

import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from solutions.judge.compare import tidy
from solutions.problems import Problem
from solutions.problems.kit.problem import Case


class ProgramCrashed(RuntimeError):
    """One of the project's programs raised an exception."""


class OwnProgram:
    """A solution or an attempt. It has no time limit and no isolation, so never use this for a reader's code."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._code = compile(path.read_bytes(), path, "exec")

    def run(self, text: str) -> str:
        """The tidied output for an input."""
        stdin, depth = sys.stdin, sys.getrecursionlimit()
        sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
        try:
            with redirect_stdout(io.StringIO()) as output:
                exec(self._code, {"__name__": "__main__"})
        except Exception as error:
            raise ProgramCrashed(f"{self.path}: {error!r} on the input\n{text[:300]}") from error
        finally:
            sys.stdin = stdin
            sys.setrecursionlimit(depth)
        return tidy(output.getvalue())

    def answers(self, problem: Problem, cases: Sequence[Case]) -> list[str]:
        """The output for each of many small cases."""
        if not problem.spec.cases:
            return [self.run(problem.write([case])) for case in cases]
        answers = [line for batch in problem.batches(cases) for line in self.run(problem.write(batch)).split("\n")]
        if len(answers) != len(cases):
            raise ProgramCrashed(f"{self.path}: printed {len(answers)} lines for {len(cases)} cases")
        return answers

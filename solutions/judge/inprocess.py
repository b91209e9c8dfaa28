"""Run the project's own programs without starting a process, which makes thousands of tiny inputs affordable."""

import io
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from types import CodeType
from typing import TextIO

from solutions.judge.compare import tidy
from solutions.judge.replies import Replies, Silence
from solutions.problems import Problem
from solutions.problems.model.dialogue import WON, Dialogue
from solutions.problems.model.problem import Case
from solutions.problems.model.programs import Program


class ProgramCrashed(RuntimeError):
    """One of the project's programs ended with an error."""


class TrustedProgram(ABC):
    """A solution or an attempt. It has no time limit and no isolation, so never use this for a reader's code."""

    def __init__(self, program: Program) -> None:
        self.path, self._dialogues = program.path, program.dialogues

    @abstractmethod
    def _output(self, text: str) -> str: ...

    @abstractmethod
    def _talk(self, dialogue: Dialogue) -> None: ...

    def output(self, text: str) -> str:
        """In an interactive problem: WON, or else the transcript of the first game that it loses."""
        if not self._dialogues:
            return self._output(text)
        for dialogue in self._dialogues(text):
            self._talk(dialogue)
            dialogue.hang_up()
            if not dialogue.won:
                return dialogue.transcript()
        return WON

    def run(self, text: str) -> str:
        """The tidied output for an input."""
        return tidy(self.output(text))

    def answers(self, problem: Problem, cases: Sequence[Case]) -> list[str]:
        """The output for each of many small cases."""
        if not problem.spec.cases:
            return [self.run(problem.write([case])) for case in cases]
        answers = [
            line.removeprefix(problem.spec.numbering.output.format(number))
            for batch in problem.batches(cases)
            for number, line in enumerate(self.run(problem.write(batch)).split("\n"), 1)
        ]
        if len(answers) != len(cases):
            raise ProgramCrashed(f"{self.path}: printed {len(answers)} lines for {len(cases)} cases")
        return answers


class OwnProgram(TrustedProgram):
    """One in Python. A mutant gives other `code` in place of the file's."""

    def __init__(self, program: Program, code: CodeType | None = None) -> None:
        super().__init__(program)
        self._code = code or compile(program.source, program.path, "exec")

    def _output(self, text: str) -> str:
        output = io.StringIO()
        self._execute(io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8"), output, text)
        return output.getvalue()

    def _talk(self, dialogue: Dialogue) -> None:
        """Its output is never buffered, so only the real judge sees a forgotten flush."""
        output = io.StringIO()

        def new_output() -> bytes:
            written = output.getvalue()
            output.truncate(output.seek(0))
            return written.encode()

        with suppress(Silence):
            self._execute(Replies(dialogue, new_output).text(), output, dialogue.opening)
        dialogue.hear(new_output())

    def _execute(self, given: TextIO, output: TextIO, text: str) -> None:
        stdin, depth = sys.stdin, sys.getrecursionlimit()
        sys.stdin = given
        try:
            with redirect_stdout(output):
                exec(self._code, {"__name__": "__main__"})
        except Exception as error:
            raise ProgramCrashed(f"{self.path}: {error!r} on the input\n{text[:300]}") from error
        finally:
            sys.stdin = stdin
            sys.setrecursionlimit(depth)

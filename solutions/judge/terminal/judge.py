"""From a source file or a command to a verdict."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.core import FULL, Effort, Judge
from solutions.judge.inputs import Inputs
from solutions.judge.languages import PYTHON, TOOLCHAINS, toolchain_of
from solutions.judge.languages.recipe import find_program
from solutions.judge.result import Progress, Result
from solutions.judge.runs import CompileError, Feed, JudgeError, Limits, Run, Runner
from solutions.judge.terminal.parallel import on_every_core
from solutions.judge.terminal.process import Command
from solutions.judge.terminal.sources import BuiltFile, built
from solutions.problems import Problem

VIRTUAL_MACHINES = ("java", "dotnet", "mono")


@contextmanager
def prepared(words: Sequence[str], python: str | None) -> Iterator[BuiltFile | Command]:
    """One word that ends like a source file is a file; anything else is a command."""
    first = Path(words[0])
    if len(words) == 1 and toolchain_of(first):
        with built(first, python) as file:
            yield file
    elif os.path.isfile(first) and not shutil.which(words[0]):
        known = ", ".join(each.title for each in TOOLCHAINS)
        raise JudgeError(
            tr(
                f"{first} is not one source file ({known}). Give the command that runs it after --, as in: -- ./a.out",
                f"{first} は単独のソースファイル（{known}）ではありません。"
                "実行するコマンドを -- の後に指定してください（例: -- ./a.out）。",
            )
        )
    else:
        yield Command([find_program(words[0]), *words[1:]])


def interpreter_of(program: BuiltFile | Command) -> str | None:
    """The Python whose speed a program is held to, or None if it is compiled."""
    if isinstance(program, BuiltFile):
        return program.recipe.run[0] if toolchain_of(program.original) is PYTHON else None
    first, *arguments = program.words
    name = Path(first).stem.lower()
    if re.fullmatch(r"(python|pypy)\d*|py", name):
        return first
    with open(first, "rb") as file:
        is_script = file.read(2) == b"#!"
    return None if name in VIRTUAL_MACHINES or not (arguments or is_script) else sys.executable


@contextmanager
def compiled_solution(problem: Problem) -> Iterator[Runner]:
    """Compiled only if a run needs it. With no compiler it takes no time, which leaves the stated limit."""
    with ExitStack() as cleanup:

        @cache
        def runner() -> Runner:
            try:
                return cleanup.enter_context(built(problem.folder / "solution.cpp"))
            except (JudgeError, CompileError):
                return lambda text, limits: Run(b"")

        def run(text: Feed, limits: Limits) -> Run:
            return runner()(text, limits)

        yield run


class TerminalJudge:
    """Judges files and commands for one problem. `python` runs Python files, and the site's solution beside them."""

    def __init__(self, problem: Problem, python: str | None = None) -> None:
        self._python = python and find_program(python)
        self._problem = problem
        self._inputs = Inputs(problem)

    def judge(self, words: Sequence[str], effort: Effort = FULL, progress: Progress = lambda *_: None) -> Result:
        problem = self._problem
        try:
            with prepared(words, self._python) as program, compiled_solution(problem) as in_cpp:
                python = interpreter_of(program)
                reference = Command([python, "-I", str(problem.solution.path)]) if python else in_cpp
                judge = Judge(problem, reference, spread=on_every_core, inputs=self._inputs)
                return judge.judge(program, effort, progress)
        except CompileError as error:
            return Result.not_compiled(error)

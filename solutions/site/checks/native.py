"""Compile the project's own C++ for its checks. Building the site never calls this."""

import hashlib
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from solutions.judge.inprocess import OwnProgram, ProgramCrashed, TrustedProgram
from solutions.judge.languages.cpp import compiler, stack_flags
from solutions.judge.runs import CompileError
from solutions.judge.terminal.process import Command
from solutions.judge.time_limit import REFERENCE_LIMITS
from solutions.problems.model.dialogue import Dialogue
from solutions.problems.model.programs import Program
from solutions.site.paths import cache_folder

PLAIN = ("-std=c++17", "-O2")
STRICT = (*PLAIN, "-Wall", "-Wextra", "-Werror")
SANITIZED = ("-std=c++17", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS")


def executable(source: str, flags: tuple[str, ...] = STRICT) -> Path:
    """The same source is compiled once."""
    command = [*compiler(), *flags, *stack_flags()]
    target = cache_folder() / "cpp" / (hashlib.sha256(repr((command, source)).encode()).hexdigest()[:24] + ".exe")
    if not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent) as folder:
            Path(folder, "main.cpp").write_text(source, encoding="utf-8")
            done = subprocess.run([*command, "-o", "main.exe", "main.cpp"], cwd=folder, capture_output=True)
            if done.returncode:
                raise CompileError(done.stderr.decode(errors="replace"))
            Path(folder, "main.exe").replace(target)
    return target


class Process(TrustedProgram):
    """One of the project's programs, as `command` runs it."""

    def __init__(self, program: Program, *command: str | Path, folder: Path | None = None) -> None:
        super().__init__(program)
        self._command = Command(list(map(str, command)), folder)

    def _output(self, text: str) -> str:
        command = self._command
        done = subprocess.run(command.words, cwd=command.folder, input=text, capture_output=True, text=True)
        if done.returncode:
            raise ProgramCrashed(f"{self.path}: status {done.returncode} on\n{text[:300]}\n{done.stderr[:2000]}")
        return done.stdout

    def _talk(self, dialogue: Dialogue) -> None:
        run = self._command(dialogue, REFERENCE_LIMITS)
        if run.fault == "RE" and not dialogue.fault:
            raise ProgramCrashed(f"{self.path}: {run.note} On\n{dialogue.opening[:300]}\n{run.stderr[:2000]}")


def compiled(program: Program, flags: tuple[str, ...] | None = None) -> Process:
    # A warning may be the very slip that an attempt shows.
    return Process(program, executable(program.source, flags or (STRICT if program.role == "solution" else PLAIN)))


def runnable(program: Program) -> TrustedProgram:
    return OwnProgram(program) if program.language == "python" else compiled(program)

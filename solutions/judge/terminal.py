"""The terminal's front: from a source file or a command to a verdict."""

import codecs
import os
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.core import FULL, Effort, Judge, Report, Result
from solutions.judge.process import Command
from solutions.judge.runs import MEGABYTE, CompileError, JudgeError, Limits, Run, Runner
from solutions.problems import Problem

PYTHON_SUFFIXES = (".py",)
CPP_SUFFIXES = (".cpp", ".cc", ".cxx", ".c++")
DECLARES_ENCODING = re.compile(rb"\s*#.*coding[:=]\s*[-\w]")
SOURCE_LIMIT = 4 * MEGABYTE
COMPILER_LIMITS = Limits(seconds=60, output=MEGABYTE, memory=4096 * MEGABYTE)
CHECK_SYNTAX = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"


def find_program(name: str) -> str:
    found = shutil.which(os.path.expanduser(name))
    if not found:
        raise JudgeError(tr(f"There is no program called {name}.", f"{name} というプログラムが見つかりません。"))
    return os.path.abspath(found)


def read_source(path: Path) -> bytes:
    """The file as compilers want it. Windows tools also save UTF-16, and Japanese ones Shift_JIS."""
    try:
        with path.open("rb") as file:
            data = file.read(SOURCE_LIMIT + 1)
    except OSError as error:
        raise JudgeError(
            tr(f"Cannot read {path}: {error.strerror}.", f"{path} を読めません: {error.strerror}")
        ) from None
    if len(data) > SOURCE_LIMIT:
        limit = SOURCE_LIMIT // MEGABYTE
        raise JudgeError(tr(f"{path} is larger than {limit} MB.", f"{path} は {limit} MB を超えています。"))
    if any(map(DECLARES_ENCODING.match, data.splitlines()[:2])):
        return data
    utf_16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf_16 else ("utf-8-sig", "cp932", "cp1252"):
        try:
            return data.decode(encoding).encode()
        except UnicodeDecodeError:
            continue
    return data


def cpp_compiler() -> list[str]:
    if chosen := shlex.split(os.environ.get("CXX", "")):
        return [find_program(chosen[0]), "-std=c++20", "-O2", *chosen[1:]]
    if found := shutil.which("g++") or shutil.which("clang++"):
        return [found, "-std=c++20", "-O2"]
    raise JudgeError(tr("Install g++ or clang++, or set CXX.", "g++ か clang++ を入れるか、CXX を設定してください。"))


@contextmanager
def built(path: Path, python: str) -> Iterator[Runner]:
    """A source file, ready to run. It runs from a copy in an empty folder, as it would on an online judge."""
    source = read_source(path)
    with tempfile.TemporaryDirectory(prefix="sente-") as name:
        folder = Path(name).resolve()
        if path.suffix.lower() in PYTHON_SUFFIXES:
            copy = str(folder / "main.py")
            compiler, command = [python, "-c", CHECK_SYNTAX, copy], [python, copy]
        else:
            copy, command = str(folder / "main.cpp"), [str(folder / "main.exe")]
            compiler = [*cpp_compiler(), "-iquote", str(path.resolve().parent), "-o", *command, copy]
        Path(copy).write_bytes(source)

        def run(words: Sequence[str], text: str, limits: Limits) -> Run:
            done = Command(words, folder)(text, limits)
            return replace(done, stderr=done.stderr.replace(copy, str(path)))

        if (compiled := run(compiler, "", COMPILER_LIMITS)).fault:
            raise CompileError(compiled.stderr or f"{compiler[0]}: {compiled.fault}")
        yield lambda text, limits: run(command, text, limits)


@contextmanager
def prepared(words: Sequence[str], python: str) -> Iterator[Runner]:
    """One word that ends like a source file is a file; anything else is a command."""
    first = Path(words[0])
    if len(words) == 1 and first.suffix.lower() in PYTHON_SUFFIXES + CPP_SUFFIXES:
        with built(first, python) as runner:
            yield runner
    elif os.path.isfile(first) and not shutil.which(words[0]):
        raise JudgeError(
            tr(
                f"{first} is not one Python or C++ file. Give the command that runs it: sente judge SLUG -- ./a.out",
                f"{first} は単独の Python・C++ ファイルではありません。"
                "実行するコマンドを指定してください: sente judge SLUG -- ./a.out",
            )
        )
    else:
        yield Command([find_program(words[0]), *words[1:]])


class TerminalJudge:
    """Judges files and commands for one problem. `python` runs Python files and the site's solution."""

    def __init__(self, problem: Problem, python: str | None = None) -> None:
        self._python = find_program(python) if python else sys.executable
        self._judge = Judge(problem, Command([self._python, "-I", str(problem.solution)]))

    def judge(self, words: Sequence[str], effort: Effort = FULL, report: Report = lambda *_: None) -> Result:
        try:
            with prepared(words, self._python) as program:
                return self._judge.judge(program, effort, report)
        except CompileError as error:
            return Result("CE", compiler_message=str(error))

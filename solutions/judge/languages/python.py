"""Python, on an interpreter that has the packages that the program imports."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.languages.recipe import Recipe, Workplace, reply_to
from solutions.judge.runs import STACK, Run

CHECK_SYNTAX = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
LIST_INSTALLED = "import sys, importlib.util as u; print(*filter(u.find_spec, sys.argv[1:]))"
DEEP_STACK = Path(__file__).with_name("deep_stack.py")
# Not by parsing: the reader's Python may know syntax that this one does not.
IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:from[ \t]+(\w+)[\w.]*[ \t]+import\b|import[ \t]+([\w., \t]+))", re.MULTILINE)
MISSING = re.compile(r"^ModuleNotFoundError: No module named '(\w+)", re.MULTILINE)


def packages(source: str) -> set[str]:
    """What a program imports from outside the standard library."""
    lists = (module or listed for module, listed in IMPORT.findall(source))
    return {name for listed in lists for name in re.findall(r"(?:^|,)\s*(\w+)", listed)} - sys.stdlib_module_names


def interpreters() -> Iterator[str]:
    """In the order of PATH, as in the reader's shell."""
    found = (
        shutil.which(name, path=folder)
        for folder in os.get_exec_path()
        for name in ("python3", "python", "py", "pypy3")
    )
    yield from dict.fromkeys(map(os.path.abspath, filter(None, found)))


def interpreter_with(wanted: set[str]) -> str:
    """The first that has all of these, or else the one that has most: an import may be optional."""
    best, most = sys.executable, 0
    for candidate in [*interpreters(), sys.executable] if wanted else []:
        if (count := len((reply_to(candidate, "-c", LIST_INSTALLED, *wanted) or "").split())) > most:
            best, most = candidate, count
        if most == len(wanted):
            break
    return best


def launcher(platform: str = sys.platform) -> list[str]:
    """Linux gives a process the stack that its parent allows. Elsewhere only a new thread can have a large one."""
    return [] if platform == "linux" else [str(DEEP_STACK), str(STACK // 2 - 4096)]


def recipe(place: Workplace) -> Recipe:
    wanted = packages(place.text)
    python = place.python or interpreter_with(wanted)

    def explain(run: Run) -> Run:
        if run.fault == "RE" and (missing := MISSING.search(run.stderr)):
            note = tr(
                f"{python} has no module {missing[1]}. Name a Python that has it: --python PATH",
                f"{python} には {missing[1]} がありません。入っている Python を --python PATH で指定してください。",
            )
            return replace(run, note=note, unrelated_to_input=True)
        if run.fault == "TLE" and "numba" in wanted:
            note = tr(
                "numba compiles the program again on every run, and that time counts. "
                "Give each @njit a signature and cache=True, or judge the program without it.",
                "numba は実行のたびにコンパイルし直し、その時間も実行時間に入ります。"
                "@njit に型と cache=True を指定するか、@njit を外して判定してください。",
            )
            return replace(run, note=note)
        return run

    source = str(place.source)
    return Recipe([python, "-c", CHECK_SYNTAX, source], [python, *launcher(), source], explain_run=explain)

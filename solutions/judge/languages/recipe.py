"""What a language has to say about one source file."""

import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.runs import JudgeError, Run


@dataclass(frozen=True)
class Workplace:
    """Where a program is built."""

    source: Path
    """A copy in UTF-8, alone in its folder."""
    home: Path
    """The folder of the original, which may hold the author's own headers."""
    python: str | None = None
    """The interpreter that the reader asked for."""

    @property
    def text(self) -> str:
        return self.source.read_text(encoding="utf-8")

    @property
    def executable(self) -> str:
        return str(self.source.with_suffix(".exe"))


@dataclass(frozen=True)
class Recipe:
    compile: Sequence[str]
    run: Sequence[str]
    explain_compiler: Callable[[str], str] = lambda message: ""
    """Advice on a compile error whose cause may be the reader's machine."""
    explain_run: Callable[[Run], Run] = lambda run: run


@dataclass(frozen=True)
class Toolchain:
    title: str
    suffixes: tuple[str, ...]
    recipe: Callable[[Workplace], Recipe]


def find_program(name: str) -> str:
    found = shutil.which(os.path.expanduser(name))
    if not found:
        raise JudgeError(tr(f"There is no program called {name}.", f"{name} というプログラムが見つかりません。"))
    return os.path.abspath(found)


def find_tool(*names: str) -> str:
    """The first of these that is on PATH."""
    for found in filter(None, map(shutil.which, names)):
        return os.path.abspath(found)
    raise JudgeError(
        tr(
            f"This file needs {' or '.join(names)} on PATH. Install it, or build the program yourself and give its command after --.",
            f"このファイルには {' か '.join(names)} が必要です。インストールして PATH に加えるか、自分でビルドして、実行するコマンドを -- の後に指定してください。",
        )
    )


def reply_to(*words: str) -> str | None:
    """What a tool prints when it is asked about itself, or None if it fails."""
    try:
        done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")

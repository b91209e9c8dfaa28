"""One run of a program on one input. The terminal and the browser each bring their own `Runner`."""

import signal
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from solutions.games.language import tr

Verdict = Literal["AC", "WA", "TLE", "RE", "OLE", "MLE", "CE"]

MEGABYTE = 2**20
MEMORY_LIMIT = 1024 * MEGABYTE
STDERR_KEPT = 16 * 1024
"""Bytes, counted from the end, where a traceback is."""


@dataclass(frozen=True)
class Limits:
    seconds: float
    output: int
    memory: int = MEMORY_LIMIT


@dataclass(frozen=True)
class Run:
    stdout: bytes
    stderr: str = ""
    seconds: float = 0.0
    fault: Verdict | None = None
    """Set if the program did not end normally within the limits."""
    note: str = ""
    """A sentence on the fault, for the reader."""


Runner = Callable[[str, Limits], Run]


class CompileError(Exception):
    """The program cannot be run at all. The message is the compiler's."""


class JudgeError(Exception):
    """No verdict is possible, through no fault of the program. The message says what to change."""


def exit_note(status: int) -> str:
    if status >= 0:
        return tr(f"It exited with status {status}.", f"終了コードは {status} でした。")
    name = next((known.name for known in signal.Signals if known == -status), str(-status))
    return tr(f"It was ended by signal {name}.", f"シグナル {name} で終了しました。")

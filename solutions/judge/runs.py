"""One run of a program on one input. The terminal and the browser each bring their own `Runner`."""

import signal
from collections.abc import Callable
from dataclasses import dataclass

from solutions.games.language import tr
from solutions.judge.verdicts import Verdict
from solutions.problems.model.dialogue import Dialogue

MEGABYTE = 2**20
MEMORY_LIMIT = 1024 * MEGABYTE
STACK = 512 * MEGABYTE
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
    megabytes: float = 0.0
    unrelated_to_input: bool = False
    """The fault would come on any input, as a missing package does, so no counterexample is shown."""
    doubt: str = ""
    """A limit of the browser that may have changed this run. If the run fails, it gets no verdict."""


Feed = str | Dialogue
"""A whole input, or the other side of a conversation."""
Runner = Callable[[Feed, Limits], Run]


class CompileError(Exception):
    """The program cannot be run at all. The message is the compiler's. With a `doubt`, a judge's might accept it."""

    def __init__(self, message: str, advice: str = "", doubt: str = "") -> None:
        super().__init__(message)
        self.advice, self.doubt = advice, doubt


class JudgeError(Exception):
    """No verdict is possible, through no fault of the program. The message says what to change."""


def silence_note() -> str:
    return tr(
        "It was waiting for input while the judge was waiting for its move. The usual cause is a forgotten flush: "
        "end each line with print(..., flush=True), std::endl or fflush(stdout). "
        "It also happens if the program reads on its own turn, or reads all its input at once.",
        "ジャッジが手を待っている間、プログラムも入力を待っていました。よくある原因は flush 忘れです。"
        "1 行ごとに print(..., flush=True)、std::endl、fflush(stdout) を使ってください。自分の手番で入力を読んだり、入力を一括で読んだりしてもこうなります。",
    )


def exit_note(status: int) -> str:
    if status >= 0:
        return tr(f"It exited with status {status}.", f"終了コードは {status} でした。")
    name = next((known.name for known in signal.Signals if known == -status), str(-status))
    return tr(f"It was ended by signal {name}.", f"シグナル {name} で終了しました。")

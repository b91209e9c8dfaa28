"""Connect a program in the page to an interactor, however it reads its input."""

import builtins
import io
import os
import sys
from pathlib import Path
from typing import Any

from solutions.judge.replies import Replies
from solutions.problems.model.dialogue import Dialogue


class Conversation:
    """Made after the run's `InterpreterSnapshot`, which puts back what this replaces."""

    def __init__(self, dialogue: Dialogue, stdout: Path) -> None:
        self._dialogue, self._stdout, self._heard = dialogue, stdout, 0
        self._open, self._read = builtins.open, os.read
        self._replies = Replies(dialogue, self._new_output)
        stdin = self._replies.text()
        vars(sys).update(stdin=stdin, __stdin__=stdin)
        vars(builtins).update(open=self.open)
        vars(os).update(read=self.read)

    def open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        if file not in (0, "/dev/stdin"):
            return self._open(file, mode, *rest, **options)
        return io.BufferedReader(self._replies) if "b" in mode else self._replies.text()

    def read(self, descriptor: int, size: int) -> bytes:
        return self._read(descriptor, size) if descriptor else self._replies.read(size) or b""

    def hear_the_rest(self) -> None:
        self._dialogue.hear(self._new_output())

    def _new_output(self) -> bytes:
        with self._stdout.open("rb") as file:
            file.seek(self._heard)
            new = file.read()
        self._heard += len(new)
        return new

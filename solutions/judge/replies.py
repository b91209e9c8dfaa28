"""The standard input of a program that runs in this process and talks to an interactor. It needs no thread."""

import io
from collections.abc import Callable
from typing import Any

from solutions.problems.model.dialogue import Dialogue


class Silence(BaseException):
    """The program waits for a reply that will never come. It is no `Exception`, so few programs catch it."""


class Replies(io.RawIOBase):
    """Each read first lets the judge hear what the program has flushed since the last one."""

    def __init__(self, dialogue: Dialogue, new_output: Callable[[], bytes]) -> None:
        self._dialogue, self._new_output = dialogue, new_output
        self._waiting = dialogue.opening.encode()

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """Several files may share it."""

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        self._waiting += self._dialogue.hear(self._new_output())
        if not self._waiting and not self._dialogue.won:
            raise Silence
        count = min(len(buffer), len(self._waiting))
        buffer[:count], self._waiting = self._waiting[:count], self._waiting[count:]
        return count

    def text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BufferedReader(self), encoding="utf-8")

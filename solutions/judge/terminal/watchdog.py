"""Stop Python code of this process that does not end. A thread does it, since Windows has no alarm signal."""

import ctypes
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from solutions.judge.own_game import TooSlow

LOOK_EVERY_S = 0.05


class Watchdog:
    """Watches the thread that enters it."""

    def __enter__(self) -> Self:
        self._deadline, self._finished = math.inf, threading.Event()
        threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._finished.set()

    @contextmanager
    def allowing(self, cpu_seconds: float) -> Iterator[None]:
        """Raises TooSlow inside a block that takes longer."""
        self._deadline = time.process_time() + cpu_seconds
        try:
            yield
        finally:
            self._deadline = math.inf

    def _watch(self, thread: int) -> None:
        while not self._finished.wait(LOOK_EVERY_S):
            if time.process_time() > self._deadline:
                self._deadline += 1  # Time to unwind; after it, try again.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(TooSlow))

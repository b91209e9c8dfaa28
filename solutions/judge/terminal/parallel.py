"""Run several trials at once, and hear of them in order."""

import contextvars
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from solutions.judge.terminal.process import ABANDONED, interrupts_held

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

WORKERS = min(os.cpu_count() or 1, 4)


def on_every_core(work: Callable[[Item], Outcome], items: Iterable[Item]) -> Generator[Outcome, None, None]:
    """Like `map`. Closing it ends the commands that are still running."""
    abandoned = threading.Event()
    pending: deque[Future[Outcome]] = deque()

    def job(item: Item) -> Outcome:
        ABANDONED.set(abandoned)
        return work(item)

    pool = ThreadPoolExecutor(WORKERS)
    try:
        for item in items:
            with interrupts_held():  # The pool must know of a new thread, to wait for it.
                pending.append(pool.submit(contextvars.copy_context().run, job, item))
            if len(pending) > 2 * WORKERS:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        with interrupts_held():
            abandoned.set()
            pool.shutdown(cancel_futures=True)

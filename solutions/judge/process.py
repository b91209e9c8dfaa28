"""Run a command under limits, and leave none of its processes behind. This is no sandbox."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil

from solutions.games.language import tr
from solutions.judge.runs import MEGABYTE, STDERR_KEPT, JudgeError, Limits, Run, Verdict, exit_note

LOOK_EVERY_S = 0.04
ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]
STACK = 512 * MEGABYTE
OUT_OF_MEMORY = re.compile(r"^MemoryError\b|std::bad_alloc|java\.lang\.OutOfMemoryError", re.MULTILINE)


class Drain(threading.Thread):
    """Empties a pipe in bounded memory: it keeps the end, or else stops reading once it is over its size."""

    def __init__(self, pipe: IO[bytes] | None, size: int, keep_end: bool) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self.pipe, self.size, self.keep_end = pipe, size, keep_end
        self.data = bytearray()
        self.start()

    @property
    def overflowed(self) -> bool:
        return len(self.data) > self.size

    def run(self) -> None:
        while not self.overflowed and (chunk := self.pipe.read(65536)):
            self.data += chunk
            if self.keep_end:
                del self.data[: -self.size]

    def finish(self) -> None:
        """Call it after the program has ended, or the program would report a broken pipe as its own error."""
        self.join(timeout=5)
        if not self.is_alive():
            self.pipe.close()


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C and the like until the block ends. A signal mask would not do: a child inherits it."""
    caught: list[int] = []
    numbers = ENDING_SIGNALS if threading.current_thread() is threading.main_thread() else []
    before = {n: signal.signal(n, lambda n, _: caught.append(n)) for n in numbers if callable(signal.getsignal(n))}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


class Family:
    """A process and every descendant that it has been seen with."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process
        self.members: set[psutil.Process] = set()
        self.cpu = self.idle = 0.0
        self.memory = 0
        self._looked = time.monotonic()

    def look(self) -> None:
        cpu, memory, busy = 0.0, 0, False
        self._find_members()
        for member in self.members:
            with suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:4])
                memory += member.memory_info().rss
                busy |= member.status() == psutil.STATUS_RUNNING and sys.platform != "win32"
        now = time.monotonic()
        # Waiting for a core on a busy machine is not the program's fault; sleeping is.
        if not busy and cpu <= self.cpu:
            self.idle += min(now - self._looked, 5 * LOOK_EVERY_S)
        self.cpu, self.memory, self._looked = max(cpu, self.cpu), memory, now

    @interrupts_held()
    def end(self) -> None:
        if self.process.poll() is None:
            self._find_members()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for member in self.members:  # Some may have left the process group.
            with suppress(psutil.Error):
                member.kill()
        self.process.wait()

    def _find_members(self) -> None:
        with suppress(psutil.Error):
            head = psutil.Process(self.process.pid)
            self.members.update([head, *head.children(recursive=True)])


@contextmanager
def deep_stack() -> Iterator[None]:
    """Online judges allow deep recursion. A child inherits the limit that is in force when it starts."""
    if sys.platform == "win32":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_STACK, (STACK if hard < 0 else min(STACK, hard), hard))
    try:
        yield
    finally:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_STACK, (soft, hard))


def children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


@dataclass(frozen=True)
class Command:
    """A `Runner`. Time is CPU time, so a verdict does not depend on what else the machine is doing."""

    words: Sequence[str]
    folder: Path | None = None

    def __call__(self, text: str, limits: Limits) -> Run:
        cpu_before = children_cpu()
        with ExitStack() as cleanup:
            with interrupts_held():  # Until someone is there to end the new process.
                family = Family(self._start(text))
                cleanup.callback(family.end)
            stdout = Drain(family.process.stdout, limits.output, keep_end=False)
            stderr = Drain(family.process.stderr, STDERR_KEPT, keep_end=True)
            fault = self._watch(family, stdout, limits)
        for drain in (stdout, stderr):
            drain.finish()
        seconds = max(family.cpu, children_cpu() - cpu_before)
        message, status, note = stderr.data.decode(errors="backslashreplace"), family.process.returncode, ""
        if stdout.overflowed:
            fault = "OLE"
        elif fault == "TLE" and family.idle > limits.seconds:
            note = tr("It was waiting, not computing.", "計算をせず、何かを待ち続けていました。")
        elif not fault and seconds > limits.seconds:
            fault = "TLE"
        elif not fault and status:
            fault, note = ("MLE", "") if OUT_OF_MEMORY.search(message) else ("RE", exit_note(status))
        return Run(bytes(stdout.data), message, seconds, fault, note)

    def _start(self, text: str) -> subprocess.Popen[bytes]:
        # A file, not a pipe: nothing blocks if the program never reads, and fstat(0) gives the size, as on a judge.
        with tempfile.TemporaryFile() as stdin, deep_stack():
            stdin.write(text.encode())
            stdin.seek(0)
            try:
                return subprocess.Popen(
                    self.words,
                    bufsize=0,
                    stdin=stdin,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    cwd=self.folder,
                    start_new_session=True,
                )
            except OSError as error:
                name, reason = self.words[0], error.strerror
                raise JudgeError(tr(f"Cannot run {name}: {reason}.", f"{name} を実行できません: {reason}")) from None

    def _watch(self, family: Family, stdout: Drain, limits: Limits) -> Verdict | None:
        while True:
            # The end of the output wakes us at once, whereas `wait` with a time-out polls.
            stdout.join(LOOK_EVERY_S)
            if stdout.overflowed:
                return "OLE"
            with suppress(subprocess.TimeoutExpired):
                family.process.wait(0 if stdout.is_alive() else LOOK_EVERY_S)
                return None
            family.look()
            if family.memory > limits.memory:
                return "MLE"
            if max(family.cpu, family.idle) > limits.seconds:
                return "TLE"

"""Run a command under limits, and leave none of its processes behind. This is no sandbox."""

import math
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Literal

import psutil

from solutions.games.language import tr
from solutions.judge.runs import MEGABYTE, STACK, STDERR_KEPT, Feed, JudgeError, Limits, Run, exit_note, silence_note
from solutions.judge.verdicts import Verdict
from solutions.problems.model.dialogue import Dialogue

LOOK_EVERY_S = 0.04
SILENCE_S = 1
ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")]
OUT_OF_MEMORY = re.compile(
    r"^MemoryError\b|std::bad_alloc|java\.lang\.OutOfMemoryError|System\.OutOfMemoryException|^memory allocation of \d+ bytes failed|^fatal error: (runtime: )?out of memory",
    re.MULTILINE,
)
ENVIRONMENT = {
    "ATCODER": "1",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONUNBUFFERED": "",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_NOLOGO": "1",
}
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
STARTING = threading.Lock()
ABANDONED: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)
"""Set by whoever runs commands in other threads, which Ctrl-C does not reach."""


class Drain(threading.Thread):
    """Empties a pipe in bounded memory: it keeps the start or the end, or else stops once it is over its size."""

    def __init__(self, pipe: IO[bytes] | None, size: int, keep: Literal["start", "end"] | None = None) -> None:
        super().__init__(daemon=True)
        assert pipe is not None
        self.pipe, self.size, self.keep = pipe, size, keep
        self.data = bytearray()
        self.start()

    @property
    def overflowed(self) -> bool:
        return not self.keep and len(self.data) > self.size

    def run(self) -> None:
        while not self.overflowed and (chunk := self.pipe.read(65536)):
            self.data += chunk
            self.heard(chunk)
            if self.keep:
                del self.data[slice(self.size, None) if self.keep == "start" else slice(-self.size)]

    def heard(self, chunk: bytes) -> None:
        pass

    def finish(self) -> None:
        """Call it after the program has ended, or the program would report a broken pipe as its own error."""
        self.join(timeout=5)
        if not self.is_alive():
            self.pipe.close()


class Conversation(Drain):
    """Also answers what it reads. Once the game is over, the program's input ends."""

    def __init__(self, process: subprocess.Popen[bytes], size: int, dialogue: Dialogue) -> None:
        assert process.stdin
        self.stdin, self.dialogue = process.stdin, dialogue
        self.listening_since = math.inf
        self.error: Exception | None = None
        self._context = copy_context()  # For the language.
        super().__init__(process.stdout, size)

    def run(self) -> None:
        try:
            self._say(self.dialogue.opening.encode())
            super().run()
        except Exception as error:
            self.error = error

    def heard(self, chunk: bytes) -> None:
        self.listening_since = math.inf
        self._say(self._context.run(self.dialogue.hear, chunk))

    def finish(self) -> None:
        super().finish()
        self.stdin.close()
        if self.error:
            raise self.error

    def _say(self, reply: bytes) -> None:
        self.listening_since = time.monotonic()
        with suppress(OSError, ValueError):  # The program may have ended.
            self.stdin.write(reply)
        if self.dialogue.won or self.dialogue.fault:
            self.stdin.close()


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
        self.memory = self.peak = 0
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
        self.peak = max(self.peak, memory)

    def has_ended(self, patience: float = 0) -> bool:
        deadline, pause = time.monotonic() + patience, 0.0001
        while self.process.returncode is None:
            self._reap()
            if self.process.returncode is None:
                if time.monotonic() >= deadline:
                    return False
                time.sleep(pause := min(2 * pause, 0.005))
        return True

    def _reap(self) -> None:
        """Only `wait4` gives the time of one process when several run at once."""
        if sys.platform == "win32":
            self.process.poll()
            return
        import resource

        pid, status, usage = os.wait4(self.process.pid, os.WNOHANG)
        if pid:
            self.process.returncode = os.waitstatus_to_exitcode(status)
            self.cpu = max(self.cpu, usage.ru_utime + usage.ru_stime)
            # A child's peak starts from its parent's, and below that it says nothing.
            if usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
                self.peak = max(self.peak, usage.ru_maxrss * MAXRSS_UNIT)

    @interrupts_held()
    def end(self) -> None:
        if not self.has_ended():
            self._find_members()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        for member in self.members:  # Some may have left the process group.
            with suppress(psutil.Error):
                member.kill()
        self.has_ended(patience=math.inf)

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


@dataclass(frozen=True)
class Command:
    """A `Runner`. Time is CPU time, so a verdict does not depend on what else the machine is doing."""

    words: Sequence[str]
    folder: Path | None = None
    keeps_start: bool = False
    """Of a long standard error: a compiler's first complaint matters most, and a program's last."""

    def __call__(self, feed: Feed, limits: Limits) -> Run:
        with ExitStack() as cleanup:
            with interrupts_held():  # Until someone is there to end the new process.
                family = Family(self._start(feed))
                cleanup.callback(family.end)
            stdout = (
                Conversation(family.process, limits.output, feed)
                if isinstance(feed, Dialogue)
                else Drain(family.process.stdout, limits.output)
            )
            stderr = Drain(family.process.stderr, STDERR_KEPT, "start" if self.keeps_start else "end")
            fault = self._watch(family, stdout, limits)
        for drain in (stdout, stderr):
            drain.finish()
        seconds = family.cpu
        message, status, note = stderr.data.decode(errors="backslashreplace"), family.process.returncode, ""
        if stdout.overflowed:
            fault = "OLE"
        elif fault == "TLE" and isinstance(feed, Dialogue) and seconds <= limits.seconds:
            note = silence_note()
        elif fault == "TLE" and family.idle > limits.seconds:
            note = tr("It was waiting, not computing.", "計算をせず、何かを待ち続けていました。")
        elif not fault and seconds > limits.seconds:
            fault = "TLE"
        elif not fault and family.peak > limits.memory:
            fault = "MLE"
        elif not fault and status:
            fault, note = ("MLE", "") if OUT_OF_MEMORY.search(message) else ("RE", exit_note(status))
        return Run(bytes(stdout.data), message, seconds, fault, note, family.peak / MEGABYTE)

    def _start(self, feed: Feed) -> subprocess.Popen[bytes]:
        # A file, not a pipe: nothing blocks if the program never reads, and fstat(0) gives the size, as on a judge.
        with tempfile.TemporaryFile() as stdin:
            stdin.write(str(feed).encode())
            stdin.seek(0)
            try:
                with STARTING, deep_stack():
                    return subprocess.Popen(
                        self.words,
                        bufsize=0,
                        stdin=subprocess.PIPE if isinstance(feed, Dialogue) else stdin,
                        stdout=subprocess.PIPE,
                        stderr=subprocess.PIPE,
                        cwd=self.folder,
                        env=os.environ | ENVIRONMENT,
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
            if family.has_ended(0 if stdout.is_alive() else LOOK_EVERY_S):
                return None
            if (abandoned := ABANDONED.get()) and abandoned.is_set():
                raise CancelledError
            family.look()
            if family.memory > limits.memory:
                return "MLE"
            if isinstance(stdout, Conversation):
                if stdout.dialogue.fault or stdout.error:
                    return "WA"
                # Waiting for the judge is no fault, so count only since its last reply.
                family.idle = max(0, min(family.idle, time.monotonic() - stdout.listening_since))
            if family.cpu > limits.seconds or family.idle > (
                SILENCE_S if isinstance(stdout, Conversation) else limits.seconds
            ):
                return "TLE"

"""Run a reader's program inside this interpreter, under limits, as if it were a process of its own."""

import contextvars
import gc
import linecache
import math
import os
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from solutions.games.language import tr
from solutions.judge.browser.conversation import Conversation
from solutions.judge.browser.doubts import deep_nesting
from solutions.judge.browser.failures import PROGRAM, READERS_FILES, explain
from solutions.judge.browser.recursion import compile_for_depth, is_rerouted
from solutions.judge.browser.shims import Shims, nothing
from solutions.judge.browser.snapshot import InterpreterSnapshot
from solutions.judge.own_game import TooSlow
from solutions.judge.replies import Silence
from solutions.judge.runs import STDERR_KEPT, CompileError, Feed, Limits, Run, silence_note
from solutions.judge.verdicts import Verdict
from solutions.problems.model.dialogue import Dialogue

Namespace = dict[str, Any]
Sequel = Callable[[Namespace], None]


class Stopped(BaseException):
    """Raised inside a program that is over a limit. It is no `Exception`, so few programs catch it."""


def compiled(source: str, filename: str = PROGRAM) -> CodeType:
    source = source.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
    linecache.cache[filename] = (len(source), None, [f"{line}\n" for line in source.split("\n")], filename)
    try:
        return compile_for_depth(source, filename)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        doubt = deep_nesting() if isinstance(error, RecursionError | MemoryError) else ""
        raise CompileError("".join(traceback.format_exception_only(error)), doubt=doubt) from None


def stopped_note(frame: FrameType | None) -> str:
    while frame and frame.f_code.co_filename not in READERS_FILES:
        frame = frame.f_back
    if not frame:
        return ""
    return tr(f"It was stopped on line {frame.f_lineno}.", f"{frame.f_lineno} 行目の実行中に打ち切りました。")


class Streams:
    """Fresh files on descriptors 0, 1 and 2, so that every way to read and write works and nothing is left over."""

    def __init__(self) -> None:
        folder = Path(tempfile.mkdtemp())
        self.stdin, self.stdout, self.stderr = (folder / name for name in ("stdin", "stdout", "stderr"))

    def attach(self, text: str) -> list[Any]:
        """Returns the two outputs, to be flushed when the program ends."""
        self.stdin.write_bytes(text.encode())
        writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND
        streams = []
        for number, path in enumerate((self.stdin, self.stdout, self.stderr)):
            descriptor = os.open(path, writing if number else os.O_RDONLY)
            if descriptor != number:
                os.dup2(descriptor, number)
                os.close(descriptor)
            stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
            vars(sys).update({path.name: stream, f"__{path.name}__": stream})
            streams.append(stream)
        return streams[1:]

    def trim_stderr(self) -> None:
        if self.stderr.stat().st_size > STDERR_KEPT:
            self.stderr.write_bytes(self.stderr.read_bytes()[-STDERR_KEPT:])


class Interpreter:
    """The worker sends SIGINT many times a second, and each is a chance to check the limits.

    `warn` is told the verdict and the note as soon as a limit is broken, in case the program then never ends.
    """

    def __init__(self, heap_size: Callable[[], int], warn: Callable[[Verdict, str], None]) -> None:
        self.streams = Streams()
        self._heap_size, self._warn = heap_size, warn
        self._deadline = math.inf
        # Two files on one descriptor both close it. A process would be gone before it could complain of that.
        sys.unraisablehook = nothing
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """Inside a run, raises TooSlow in a step that takes longer than this. The run can then go on."""
        self._deadline = time.monotonic() + seconds
        try:
            yield
        finally:
            self._deadline = math.inf

    def run(
        self,
        code: CodeType,
        text: Feed,
        limits: Limits,
        then: Sequel | None = None,
        hosts: bool = False,
        doubt: str = "",
    ) -> Run:
        """`then` gets the program's globals once it has ended well, and runs under the same limits.

        With `hosts`, the limits end with the program, and `then` may run other programs.
        A `doubt` holds for any failure of this program.
        """
        streams, clock, main = self.streams, time.monotonic, ModuleType("__main__")
        vars(main)["__file__"] = code.co_filename
        heap_before, fault, note = self._heap_size(), None, ""
        running, limited = False, True

        def warn(verdict: Verdict, note: str) -> None:
            self._warn("?" if doubt else verdict, doubt or note)

        def broken_limit() -> Verdict | None:
            if not limited:
                return None
            if streams.stdout.stat().st_size > limits.output:
                return "OLE"
            if self._heap_size() - heap_before > limits.memory:
                return "MLE"
            return "TLE" if clock() - started > limits.seconds else None

        def check(_signal: int, frame: FrameType | None) -> None:
            nonlocal fault, note
            if running:
                streams.trim_stderr()
                if not fault and (fault := broken_limit()):
                    note = stopped_note(frame)
                    warn(fault, note)
                if fault:
                    raise Stopped
                if clock() > self._deadline:
                    raise TooSlow(stopped_note(frame))

        def whole_program() -> None:
            nonlocal limited
            try:
                exec(code, vars(main))
            except SystemExit as leaving:
                if leaving.code not in (None, 0):
                    raise
            else:
                limited = not hosts
                if then:
                    then(vars(main))
            while shims.at_exit:
                shims.at_exit.pop()()
            with suppress(ValueError, OSError, AttributeError):  # The program may have closed or replaced it.
                sys.stdout.flush()

        if doubt:  # It may hang where no check can reach it.
            self._warn("?", doubt)
        snapshot = InterpreterSnapshot()
        shims = Shims(snapshot, main, is_rerouted(code))
        outputs = streams.attach(str(text))
        conversation = Conversation(text, streams.stdout) if isinstance(text, Dialogue) else None
        gc.freeze()  # The collector need not walk the judge's own data on the program's time.
        hosts_check = signal.signal(signal.SIGINT, check)
        error: BaseException | None = None
        started = clock()
        try:
            try:
                running = True
                contextvars.Context().run(whole_program)  # A context of its own resets `decimal`.
            finally:
                running = False
        except BaseException as raised:
            error = raised
        seconds = clock() - started
        if isinstance(error, Silence):  # What it has not flushed by now, the judge never hears.
            fault, note, conversation = "TLE", silence_note(), None
        for stream in outputs:
            with suppress(ValueError, OSError):
                stream.flush()
        snapshot.restore()
        signal.signal(signal.SIGINT, hosts_check)
        fault = fault or broken_limit()
        ending = explain(error) if error and not fault else Run(b"", fault=fault, note=note)
        doubt = ending.doubt or doubt
        if ending.fault:
            warn(ending.fault, ending.note)
        # A file that the program left open must be closed now, or it would close the next run's descriptor.
        error = None
        vars(main).clear()
        gc.collect()
        gc.unfreeze()
        if conversation:
            conversation.hear_the_rest()
        streams.trim_stderr()
        with streams.stdout.open("rb") as file:
            stdout = file.read(limits.output + 1)
        stderr = streams.stderr.read_bytes().decode(errors="backslashreplace") + ending.stderr[-STDERR_KEPT:]
        fault = "OLE" if len(stdout) > limits.output else ending.fault
        return replace(ending, stdout=stdout, stderr=stderr, seconds=seconds, fault=fault, doubt=doubt)

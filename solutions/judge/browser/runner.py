"""Run a reader's program inside this interpreter, under limits, as if it were a process of its own."""

import contextvars
import gc
import linecache
import os
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from solutions.games.language import tr
from solutions.judge.browser.imitation import Imitation, Unavailable
from solutions.judge.browser.pristine import Pristine
from solutions.judge.browser.recursion import compile_for_depth
from solutions.judge.runs import STDERR_KEPT, CompileError, Limits, Run, Verdict, exit_note

FILENAME = "main.py"
Namespace = dict[str, Any]


class Stopped(BaseException):
    """Raised inside a program that is over a limit. It is no `Exception`, so few programs catch it."""


def compiled(source: str) -> CodeType:
    source = source.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}")
    linecache.cache[FILENAME] = (len(source), None, [f"{line}\n" for line in source.split("\n")], FILENAME)
    try:
        return compile_for_depth(source, FILENAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise CompileError("".join(traceback.format_exception_only(error))) from None


def readers_traceback(error: BaseException) -> str:
    """The traceback without the judge's or a library's frames."""
    whole = traceback.TracebackException.from_exception(error, limit=-200)
    link: traceback.TracebackException | None = whole
    while link:
        link.stack[:] = [frame for frame in link.stack if frame.filename == FILENAME]
        link = link.__cause__ or link.__context__
    return "".join(whole.format()).replace(f"{Unavailable.__module__}.Unavailable", "ModuleNotFoundError")


def unavailable_note(name: str) -> str:
    return tr(
        f"{name} is not available on this page: the Python in your browser has only the standard library. "
        "To use other packages, run the program on your own machine.",
        f"このページでは {name} を使えません。ブラウザ上の Python には標準ライブラリしかありません。"
        "ほかのパッケージを使う場合は、手元の環境で実行してください。",
    )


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
    """The worker sends SIGINT many times a second, and each is a chance to check the limits."""

    def __init__(self, heap_size: Callable[[], int]) -> None:
        self.streams = Streams()
        self._heap_size = heap_size
        signal.signal(signal.SIGINT, signal.SIG_IGN)

    def run(self, code: CodeType, text: str, limits: Limits, then: Callable[[Namespace], None] | None = None) -> Run:
        """`then` gets the program's globals once it has ended well, and runs under the same limits."""
        streams, clock, main = self.streams, time.monotonic, ModuleType("__main__")
        vars(main)["__file__"] = FILENAME
        heap_before, fault, line = self._heap_size(), None, 0
        running = False

        def broken_limit() -> Verdict | None:
            if streams.stdout.stat().st_size > limits.output:
                return "OLE"
            if self._heap_size() - heap_before > limits.memory:
                return "MLE"
            return "TLE" if clock() - started > limits.seconds else None

        def check(_signal: int, frame: FrameType | None) -> None:
            nonlocal fault, line
            if running:
                streams.trim_stderr()
                if fault := fault or broken_limit():
                    while frame and frame.f_code.co_filename != FILENAME:
                        frame = frame.f_back
                    line = line or (frame.f_lineno if frame else 0)
                    raise Stopped

        def whole_program() -> None:
            try:
                exec(code, vars(main))
            except SystemExit as leaving:
                if leaving.code not in (None, 0):
                    raise
            else:
                if then:
                    then(vars(main))
            while imitation.at_exit:
                imitation.at_exit.pop()()
            with suppress(ValueError, OSError, AttributeError):  # The program may have closed or replaced it.
                sys.stdout.flush()

        pristine = Pristine()
        imitation = Imitation(pristine, main)
        outputs = streams.attach(text)
        gc.freeze()  # The collector need not walk the judge's own data on the program's time.
        signal.signal(signal.SIGINT, check)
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
        pristine.restore()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        fault = fault or broken_limit()
        message, note = "", ""
        if error and not fault:
            fault, message, note = explain(error)
        elif fault and line:
            note = tr(f"It was stopped on line {line}.", f"{line} 行目の実行中に打ち切りました。")
        # A file that the program left open must be closed now, or it would close the next run's descriptor.
        error = None
        for stream in outputs:
            with suppress(ValueError, OSError):
                stream.flush()
        vars(main).clear()
        gc.collect()
        gc.unfreeze()
        streams.trim_stderr()
        with streams.stdout.open("rb") as file:
            stdout = file.read(limits.output + 1)
        stderr = streams.stderr.read_bytes().decode(errors="backslashreplace") + message[-STDERR_KEPT:]
        return Run(stdout, stderr, seconds, "OLE" if len(stdout) > limits.output else fault, note)


def explain(error: BaseException) -> tuple[Verdict, str, str]:
    """The verdict, what Python would print, and a note."""
    if isinstance(error, SystemExit):
        if isinstance(error.code, int):
            return "RE", "", exit_note(error.code % 256)
        return "RE", f"{error.code}\n", exit_note(1)
    # With 32-bit addresses, a list of billions overflows the index before it exhausts the memory.
    if isinstance(error, MemoryError) or (isinstance(error, OverflowError) and "index-sized" in str(error)):
        return "MLE", readers_traceback(error), ""
    return "RE", readers_traceback(error), unavailable_note(error.name or "") if isinstance(error, Unavailable) else ""

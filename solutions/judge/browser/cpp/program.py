"""Compile a C++ program and run it. The page lends the tools: see docs/assets/js/cpp/."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from solutions.games.language import tr
from solutions.judge.browser.cpp import doubts, flags
from solutions.judge.browser.cpp.constants import relaxed
from solutions.judge.browser.cpp.metering import metered
from solutions.judge.browser.cpp.placing import placed
from solutions.judge.browser.cpp.widening import code_of, narrowed, widened
from solutions.judge.runs import (
    MEGABYTE,
    MEMORY_LIMIT,
    STDERR_KEPT,
    CompileError,
    Feed,
    Limits,
    Run,
    exit_note,
    silence_note,
)
from solutions.judge.verdicts import Verdict
from solutions.problems.model.dialogue import Dialogue

SOURCE = "main.cpp"
POSIX_CALL = re.compile(r"\b(?:read\s*\(\s*0\s*,|write\s*\(\s*1\s*,|STD(?:IN|OUT)_FILENO|gettimeofday|usleep)")
# Clang finds these in a template that is never used. g++ does not, so libraries are full of them.
EARLY_ERROR = re.compile(r"no member named '\w+' in '\w+<|cannot assign to non-static")
ERROR_PLACE = re.compile(r"(?m)^(\S+:\d+):\d+: (?:fatal )?error: ")
FAULTS: dict[str, Verdict] = {"time": "TLE", "silence": "TLE", "output": "OLE", "memory": "MLE"}


class Toolbox(Protocol):
    def clang(self, arguments: str, name: str, content: Any) -> Any:
        """Runs Clang on one file, with JSON for arguments. The result has `messages`, `output` and `status`,
        which is negative if Clang itself crashed."""

    def executable(self, binary: Any) -> Callable[..., Any]: ...


def errors_in(messages: str) -> str:
    return "\n".join(re.findall(r"(?m)\berror: .*", messages))


def readable(messages: str) -> str:
    """Each error with the reader's own lines. Warnings, and the way through the library's headers, are left out."""
    kept, is_error = [], False
    for part in re.split(r"(?m)^(?=\S.*?(?:error|warning|note): |In file included)", messages):
        head = part.partition("\n")[0]
        is_error = "error: " in head or (is_error and "warning: " not in head)
        if is_error and head.startswith(SOURCE):
            kept.append(part)
        elif "error: " in head and "linker command" not in head:
            kept.append(head[head.index("error: ") :] + "\n")
    return "".join(kept) or messages


class CppProgram:
    """A `Runner`. Making one raises CompileError."""

    def __init__(self, tools: Toolbox, source: str) -> None:
        source = relaxed(source.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}"))
        self._tools, self._code = tools, code_of(source)
        compiled, has_narrow_long = self._compile_some_spelling(source)
        self._run = tools.executable(self._link(compiled.output.to_bytes().decode()))
        self._doubts = doubts.Doubts(self._code, compiled.messages, has_narrow_long)

    def _compile_some_spelling(self, source: str) -> tuple[Any, bool]:
        """The wide spelling has a judge's values, but not its types: it cannot overload on `long` and `long long`,
        or take the `max` of an `int64_t` and a `count`. The narrow one has the types, but not the values."""
        failures: dict[str, Any] = {}
        for text in dict.fromkeys((widened(source), source, narrowed(source))):
            compiled = self._compile(text)
            if compiled.status and "template" in self._code and EARLY_ERROR.search(errors_in(compiled.messages)):
                compiled = self._compile(text, *flags.ONLY_USED_TEMPLATES)
            if not compiled.status:
                return compiled, bool(failures)
            failures[text] = compiled
        places = [set(ERROR_PLACE.findall(each.messages)) for each in failures.values()]
        is_by_spelling = all(places) and not set.intersection(*places)
        raise self._error(failures[source], doubts.narrow_type() if is_by_spelling else "")

    def _compile(self, source: str, *extra: str) -> Any:
        """The precompiled header saves most of the time, and forgives the includes that only g++ makes by itself."""
        is_own_setup = re.search(r"#\s*define\s+NDEBUG\b", self._code)
        options = [*flags.COMPILE, *extra, *(flags.WITH_POSIX if POSIX_CALL.search(self._code) else ())]
        if not is_own_setup:
            compiled = self._tools.clang(json.dumps([*flags.USE_PRECOMPILED, *options]), SOURCE, source)
            if not compiled.status or "bits/stdc++.h" in self._code:
                return compiled
        return self._tools.clang(json.dumps(options), SOURCE, source)

    def _link(self, assembly: str) -> Any:
        if not re.search(r"(?m)^(?:__original_main|__main_argc_argv):", assembly):  # The linker would let it pass.
            raise CompileError("error: undefined symbol: main")
        assembly, free = placed(metered(assembly), flags.STACK)
        if free >= flags.STACK + MEMORY_LIMIT:
            raise CompileError(f"{(free - flags.STACK) // MEGABYTE} MB", doubt=doubts.large_arrays())
        assembled = self._require(self._tools.clang(json.dumps(flags.ASSEMBLE), "main.s", assembly))
        link = [*flags.LINK, f"-Wl,--global-base={free}"]
        return self._require(self._tools.clang(json.dumps(link), "main.o", assembled.output)).output

    def _require(self, step: Any) -> Any:
        if step.status:
            raise self._error(step)
        return step

    def _error(self, step: Any, doubt: str = "") -> CompileError:
        if step.status < 0:
            doubt = tr("The compiler ran out of room in the browser.", "ブラウザ上のコンパイラが限界に達しました。")
            return CompileError(step.messages, doubt=doubt)
        advice = tr(
            "This page compiles with Clang and libc++. If g++ accepts the program, use the terminal.",
            "このページは Clang と libc++ でコンパイルします。g++ では通る場合は、ターミナルを使ってください。",
        )
        doubt = doubts.compile_doubt(self._code, errors_in(step.messages)) or doubt
        return CompileError(readable(step.messages), "" if doubt else advice, doubt)

    def __call__(self, feed: Feed, limits: Limits) -> Run:
        reply = partial(next_input, feed) if isinstance(feed, Dialogue) else None
        done = self._run(str(feed), reply, limits.seconds, limits.output)
        if isinstance(feed, Dialogue):
            feed.hear(done.unheard.to_bytes())
        ending = str(done.ending)
        fault = None if ending == "exit" and not done.status % 256 else FAULTS.get(ending, "RE")
        doubt = {"stack": doubts.deep_recursion, "no room": doubts.no_room}.get(ending)
        return Run(
            done.stdout.to_bytes(),
            done.stderr.to_bytes()[-STDERR_KEPT:].decode(errors="backslashreplace"),
            done.seconds,
            fault,
            note_on(ending, done.status) if fault else "",
            doubt=doubt() if doubt else self._doubts.about(ending, str(feed), done.narrowedLine),
        )


def next_input(dialogue: Dialogue, output: Any) -> str | None:
    """More input; none at the end of it; or None if both sides are waiting."""
    return dialogue.hear(output.to_bytes()).decode() or ("" if dialogue.won else None)


def note_on(ending: str, status: int) -> str:
    return {
        "exit": exit_note(status % 256),
        "silence": silence_note(),
        "thrown": tr("It threw an exception.", "例外が送出されました。"),
        "aborted": tr(
            "It was aborted: an assertion or a library call failed, or a function ended without its return.",
            "異常終了しました。assert やライブラリの呼び出しが失敗したか、関数が return せずに終わっています。",
        ),
        "division": tr("It divided by zero, or a division overflowed.", "0 で割ったか、除算がオーバーフローしました。"),
        "address": tr("It used memory that is not its own.", "範囲外のメモリにアクセスしました。"),
    }.get(ending, "")

"""Why a run in the page failed, in words."""

import dis
import sys
import traceback
from collections import deque
from types import TracebackType

from solutions.games import GameError, ParseError
from solutions.games.language import tr
from solutions.judge.browser.doubts import error_doubt
from solutions.judge.runs import Run, exit_note
from solutions.judge.wording import excerpt

PROGRAM, GAME = READERS_FILES = ("main.py", "game.py")
FRAMES_SHOWN = 200
ERRORS_SHOWN = 3  # of a chain in which each was raised while handling the next


def remedy(module: str) -> str:
    package = module.partition(".")[0]
    if package in ("pypyjit", "__pypy__"):
        return tr(
            "Only PyPy has it, and this is CPython. Remove the lines that use it, or put them under "
            "`try:` with `except ImportError: pass`.",
            "PyPy 専用のモジュールですが、このページは CPython で動いています。"
            "使っている行を消すか、`try:` と `except ImportError: pass` で囲んでください。",
        )
    if package == "solutions":
        return tr(
            "Check its spelling. The Lab has all of solutions.games, solutions.examples and solutions.problems; "
            "any other page has only what its own code imports.",
            "つづりを確かめてください。ラボでは solutions.games、solutions.examples、solutions.problems をすべて使えます。"
            "ほかのページで使えるのは、そのページのコードが import しているものだけです。",
        )
    if package in sys.stdlib_module_names:
        cause = tr("The Python in your browser was built without it. ", "ブラウザ上の Python には含まれていません。")
    else:
        cause = tr(
            "The Python in your browser has only the standard library. ",
            "ブラウザ上の Python には標準ライブラリしかありません。",
        )
    return cause + tr(
        "Do without it, or run the code on your own machine, where `sente judge` and `sente stress` can use your packages.",
        "使わずに書き直すか、手元の環境で実行してください。`sente judge` や `sente stress` では手元のパッケージを使えます。",
    )


def pypy_note(command: str) -> str:
    command += f" {PROGRAM} --python pypy3"
    return tr(
        "The Python in your browser is far slower than PyPy, so a program of the right complexity may still pass there. "
        f"To try it, save it as {PROGRAM} and run `{command}` in a terminal.",
        "ブラウザ上の Python は PyPy よりずっと遅いため、計算量が正しければ PyPy では通る可能性があります。"
        f"試すには、{PROGRAM} に保存して、ターミナルで `{command}` を実行してください。",
    )


def terminal_note(command: str, file: str) -> str:
    return tr(
        f"For a verdict that no browser affects, save it as {file} and run `{command} {file}` in a terminal.",
        f"ブラウザの制約を受けずに判定するには、{file} に保存して、ターミナルで `{command} {file}` を実行してください。",
    )


def readers_frames(error: BaseException) -> list[TracebackType]:
    """The innermost of them. A deep recursion has a million, and formatting one is slow."""
    frames: deque[TracebackType] = deque(maxlen=FRAMES_SHOWN)
    link = error.__traceback__
    while link:
        if link.tb_frame.f_code.co_filename in READERS_FILES:
            frames.append(link)
        link = link.tb_next
    return list(frames)


def readers_traceback(error: BaseException) -> str:
    """The traceback without the judge's or a library's frames."""
    chain = [error]
    while len(chain) < ERRORS_SHOWN and (cause := chain[-1].__cause__ or chain[-1].__context__):
        chain.append(cause)
    chain[-1].__cause__ = chain[-1].__context__ = None
    for each in chain:
        kept = None
        for link in reversed(readers_frames(each)):
            kept = TracebackType(kept, link.tb_frame, link.tb_lasti, link.tb_lineno)
        each.__traceback__ = kept
    return "".join(traceback.format_exception(error))


def readers_line(error: BaseException) -> str:
    """The last line of the reader's own that the error passed through, if there is one."""
    for link in readers_frames(error)[-1:]:
        (frame,) = traceback.extract_tb(link, limit=1)
        return tr(f"Line {frame.lineno}: {frame.line}", f"{frame.lineno} 行目：{frame.line}")
    return ""


def is_too_long(error: BaseException) -> bool:
    """With 32-bit addresses, `[0] * 10**10` overflows the index before it exhausts the memory."""
    if not isinstance(error, OverflowError) or "index-sized" not in str(error):
        return False
    frames = readers_frames(error)[-1:]
    return any(dis.opname[link.tb_frame.f_code.co_code[link.tb_lasti]] == "BINARY_OP" for link in frames)


def explain(error: BaseException) -> Run:
    """What a run that ended with this error says, apart from its own output and time."""
    if isinstance(error, SystemExit):
        if isinstance(error.code, int):
            return Run(b"", fault="RE", note=exit_note(error.code % 256))
        return Run(b"", f"{error.code}\n", fault="RE", note=exit_note(1))
    if isinstance(error, ModuleNotFoundError):
        cause = tr(f"{error.name} is not available on this page. ", f"このページでは {error.name} を使えません。")
        note = cause + remedy(error.name or "")
        return Run(b"", fault="RE", note=note, doubt=note, unrelated_to_input=True)
    # The library's errors are advice, which a traceback would only bury.
    if isinstance(error, GameError | ParseError):
        return Run(b"", readers_line(error), fault="RE", note=str(error))
    if isinstance(error, MemoryError) or is_too_long(error):
        return Run(b"", readers_traceback(error), fault="MLE")
    doubt = error_doubt(error)
    return Run(b"", readers_traceback(error), fault="RE", note=doubt, doubt=doubt)


def complaint(note: str, stderr: str) -> str:
    """The advice first, and then where it happened."""
    return "\n".join(filter(None, [excerpt(note), excerpt(stderr, from_end=True)]))

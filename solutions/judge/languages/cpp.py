"""C++, compiled as on AtCoder."""

import os
import shlex
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from solutions.games.language import tr
from solutions.judge.languages.recipe import Recipe, Workplace, find_program, reply_to
from solutions.judge.runs import STACK, JudgeError

STAND_INS = Path(__file__).with_name("include")
"""Searched last, so a real bits/stdc++.h or AtCoder Library always wins."""
STANDARDS = ("2c", "2b", "2a", "17")
AS_ON_A_JUDGE = ("-O2", "-DONLINE_JUDGE", "-DATCODER")


def split_command(text: str) -> list[str]:
    """Quotes group words, and a backslash is only a letter of a Windows path."""
    if shutil.which(text):
        return [text]
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    try:
        return list(words)
    except ValueError:
        raise JudgeError(tr(f"CXX has an unclosed quote: {text}", f"CXX の引用符が閉じていません: {text}")) from None


def compiler() -> list[str]:
    """The program, and any options that CXX gives it."""
    if chosen := split_command(os.environ.get("CXX", "")):
        return [find_program(chosen[0]), *chosen[1:]]
    if found := shutil.which("g++") or shutil.which("clang++"):
        return [found]
    raise JudgeError(tr("Install g++ or clang++, or set CXX.", "g++ か clang++ を入れるか、CXX を設定してください。"))


def newest_standard(command: list[str]) -> list[str]:
    flags = (f"-std=gnu++{name}" for name in STANDARDS)
    return next(([flag] for flag in flags if reply_to(*command, flag, "-E", "-x", "c++", "-") is not None), [])


def stack_flags(platform: str = sys.platform) -> list[str]:
    """Windows and macOS fix a program's stack when it is linked."""
    if platform == "win32":
        microsoft = "msvc" in (reply_to(*compiler(), "-dumpmachine") or "")
        return [f"-Wl,/STACK:{STACK}" if microsoft else f"-Wl,--stack,{STACK}"]
    return [f"-Wl,-stack_size,{STACK:#x}"] if platform == "darwin" else []


def atcoder_libraries(home: Path) -> Iterator[str]:
    for folder in (home, *home.parents, Path.cwd(), Path.home(), Path("/opt")):
        yield from (str(each) for each in (folder, folder / "ac-library") if os.path.isfile(each / "atcoder" / "all"))


def library_advice() -> str:
    return tr(
        "The AtCoder Library was not found, so its headers were taken to be empty. If the program uses it, put its "
        "atcoder folder beside the file or in a folder above, or add the folder that holds it to CPLUS_INCLUDE_PATH.",
        "AtCoder Library が見つからないため、ヘッダは空として扱いました。ライブラリを使う場合は、atcoder フォルダを"
        "ソースと同じ場所かその上のフォルダに置くか、置いてある場所を CPLUS_INCLUDE_PATH に加えてください。",
    )


def recipe(place: Workplace) -> Recipe:
    program, *options = command = compiler()
    searched = [*atcoder_libraries(place.home), str(STAND_INS)]
    includes = ["-iquote", str(place.home), *(word for folder in searched for word in ("-idirafter", folder))]
    front = [program, *newest_standard(command), *AS_ON_A_JUDGE, *options, *includes, str(place.source)]

    def explain(message: str) -> str:
        return library_advice() if "stand_in.hpp" in (reply_to(*front, "-M") or "") else ""

    return Recipe([*front, *stack_flags(), "-o", place.executable], [place.executable], explain)

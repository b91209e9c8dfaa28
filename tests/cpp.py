"""Compile C++ in a test. Without a compiler a reader's machine skips the test, and CI fails it."""

from contextlib import suppress

from solutions.judge.languages.cpp import compiler
from solutions.judge.runs import JudgeError
from solutions.site.checks.native import STRICT, executable
from tests.support import need


def has_compiler():
    with suppress(JudgeError):
        return bool(compiler())
    return False


def need_compiler():
    need(has_compiler(), "No C++ compiler was found: install g++ or clang++, or set CXX, to test the C++")


def compiled(source, flags=STRICT):
    """The path of the program. `solutions.site.checks.native` also has the flags PLAIN and SANITIZED."""
    need_compiler()
    return executable(source, flags)

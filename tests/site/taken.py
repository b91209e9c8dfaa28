"""A problem's program, as a reader takes it from the page."""

import sys

from solutions.site.checks.native import PLAIN, STRICT, Process
from tests.cpp import compiled


def taken(program, code, folder):
    if program.language == "cpp":
        # A warning may be the very slip that an attempt shows.
        return Process(program, compiled(code, STRICT if program.role == "solution" else PLAIN))
    (folder / program.path.name).write_text(code, "utf-8")
    return Process(program, sys.executable, "-I", program.path.name, folder=folder)

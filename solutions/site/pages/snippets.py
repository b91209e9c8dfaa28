"""Run a block of a page, and collect what it prints and shows."""

import builtins
import io
from contextlib import redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from solutions.site.cache import cached


@dataclass(frozen=True)
class Output:
    content: str
    is_html: bool = False


def execute(code: str, filename: str) -> list[Output]:
    outputs: list[Output] = []
    printed = io.StringIO()

    def flush() -> None:
        if printed.getvalue().strip():
            outputs.append(Output(printed.getvalue()))
        printed.seek(0)
        printed.truncate()

    def display(thing: object) -> None:
        if html := getattr(thing, "_repr_html_", None):
            flush()
            outputs.append(Output(html(), is_html=True))
        else:
            print(repr(thing))

    with redirect_stdout(printed), patch.object(builtins, "display", display, create=True):
        exec(compile(code, filename, "exec"), {"__name__": "__main__"})
    flush()
    return outputs


def run_snippet(code: str, filename: str) -> list[Output]:
    return cached(lambda: execute(code, filename), code=code)

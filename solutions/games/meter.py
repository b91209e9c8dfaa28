"""Counts the lines of Python that the reader's function runs. Unlike a clock, that is the same on any machine."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

# Python 3.11 runs each of these as a function with a line of its own, and later versions do not.
COMPREHENSIONS = frozenset(("<listcomp>", "<setcomp>", "<dictcomp>"))


class Exhausted(BaseException):
    """The lines are spent. It is no `Exception`, so that an `except` in the reader's code lets it through."""


class Meter:
    """Runs calls until they have used `lines` lines between them."""

    def __init__(self, lines: int) -> None:
        self.left = lines

    def run(self, function: Callable[[Any], Any], position: object) -> Any:
        def count(frame: FrameType, event: str, _argument: object) -> Any:
            if event == "line":
                self.left -= 1
                if self.left < 0:
                    raise Exhausted
            elif event == "call" and frame.f_code.co_name in COMPREHENSIONS:
                self.left += 1
            return count

        previous = sys.gettrace()
        sys.settrace(count)
        try:
            return function(position)
        finally:
            sys.settrace(previous)

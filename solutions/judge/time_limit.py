"""The time limit: the stated one, or five times what the site's solution takes here, if that is longer."""

from collections.abc import Callable, Iterable

from solutions.games.language import tr
from solutions.judge.runs import MEGABYTE, Feed, JudgeError, Limits, Runner

TIMES_THE_SOLUTION = 5
REFERENCE_LIMITS = Limits(seconds=300, output=256 * MEGABYTE, memory=4096 * MEGABYTE)


class TimeLimit:
    """The solution is timed only once a program has run out of time, so a quick program never waits for it."""

    def __init__(self, stated: float, reference: Runner) -> None:
        self.seconds = stated
        self._reference = reference
        self._timed: set[str] = set()

    def allow_for(self, kind: str, inputs: Callable[[], Iterable[Feed]]) -> None:
        """Time the solution on inputs of some kind, unless that has been done."""
        if kind not in self._timed:
            self.seconds = max([self.seconds, *(TIMES_THE_SOLUTION * self._time(text) for text in inputs())])
            self._timed.add(kind)

    def _time(self, text: Feed) -> float:
        run = self._reference(text, REFERENCE_LIMITS)
        if run.fault:
            raise JudgeError(
                tr(
                    f"The site's own solution does not run here ({run.fault}). It needs Python 3.9 or C++17.",
                    f"この環境ではサイトの解答が動きません（{run.fault}）。Python 3.9 または C++17 以降が必要です。",
                )
            )
        return run.seconds

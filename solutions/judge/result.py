"""What a judge has found."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from solutions.judge.exchange import TrialResult
from solutions.judge.runs import CompileError, Run
from solutions.judge.verdicts import Verdict

Stage = Literal["examples", "pinned", "tiny", "traps", "random", "mid", "largest", "shrinking", "own"]
Progress = Callable[[Stage, int, int], None]
"""Told the stage, the steps done and the steps in all, before each step."""


@dataclass
class Result:
    verdict: Verdict = "AC"
    stage: Stage | None = None
    """Where the program first failed."""
    number: int = 0
    """Of that input within its stage. Names are never shown: they give answers away."""
    shown: TrialResult | None = None
    """The smallest failure that was found; or the run on the reader's own input."""
    shrunk: bool = False
    passes_alone: bool = False
    """The input holds several cases, and the program gets each of them right on its own."""
    passed: Counter[Stage] = field(default_factory=Counter)
    """Cases, by stage."""
    time_limit: float = 0.0
    slowest: float = 0.0
    megabytes: float = 0.0
    compiler_message: str = ""
    advice: str = ""

    @classmethod
    def not_compiled(cls, error: CompileError) -> "Result":
        return cls("?" if error.doubt else "CE", compiler_message=str(error), advice=error.doubt or error.advice)

    def record(self, run: Run) -> None:
        self.slowest, self.megabytes = max(self.slowest, run.seconds), max(self.megabytes, run.megabytes)

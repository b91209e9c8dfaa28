"""How a program and the judge talk in one trial. The stages never look inside an exchange."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from solutions.games.language import tr
from solutions.judge.runs import MEGABYTE, Feed, Limits, Run, Runner
from solutions.judge.verdicts import Verdict
from solutions.problems.model.dialogue import Dialogue
from solutions.problems.model.problem import Case


@dataclass(frozen=True)
class Trial:
    cases: Sequence[Case]
    input: str
    accepts: Callable[[str], bool]
    solve: Callable[[], str]
    """Gives a right answer. Where a hash stands for it, only a failure needs the text."""
    answer_length: int
    dialogues: Callable[[], Iterable[Dialogue]] | None = None
    """In an interactive problem, makes the games to be won."""

    @classmethod
    def answered(cls, cases: Sequence[Case], text: str, expected: str, accepts: Callable[[str], bool]) -> "Trial":
        return cls(cases, text, accepts, lambda: expected, len(expected))

    def feeds(self) -> Iterable[Feed]:
        return self.dialogues() if self.dialogues else [self.input]

    @cached_property
    def expected(self) -> str:
        return self.solve()


@dataclass(frozen=True)
class TrialResult:
    """What a program did in one trial."""

    verdict: Verdict
    trial: Trial
    run: Run
    seconds_allowed: float
    dialogue: Dialogue | None = None

    @property
    def output(self) -> str:
        return self.run.stdout.decode(errors="backslashreplace")


def exchange(program: Runner, trial: Trial, seconds: float) -> TrialResult:
    tried = (interactive_exchange if trial.dialogues else batch_exchange)(program, trial, seconds)
    return replace(tried, verdict="?") if tried.verdict != "AC" and tried.run.doubt else tried


def interactive_exchange(program: Runner, trial: Trial, seconds: float) -> TrialResult:
    """The program plays each opponent. The result is its shortest lost game, or else its slowest."""
    assert trial.dialogues
    played = []
    for dialogue in trial.dialogues():
        run = program(dialogue, Limits(seconds, MEGABYTE))
        # What a program does once it has lost is beside the point: it may well crash on the closed input.
        if run.fault and not dialogue.fault:
            return TrialResult(run.fault, trial, run, seconds, dialogue)
        dialogue.hang_up()
        run = replace(run, fault=None, note=dialogue.fault, stderr="" if run.fault else run.stderr)
        played.append(TrialResult("AC" if dialogue.won else "WA", trial, run, seconds, dialogue))
    if lost := [each for each in played if each.verdict == "WA"]:
        return min(lost, key=lambda each: len(each.dialogue.lines) if each.dialogue else 0)
    return max(played, key=lambda each: each.run.seconds)


def batch_exchange(program: Runner, trial: Trial, seconds: float) -> TrialResult:
    """The program is given its whole input, and its output is read once it has ended."""
    # Room for CRLF and trailing spaces on every line, and little more: a flood is stopped early.
    run = program(trial.input, Limits(seconds, MEGABYTE + 4 * trial.answer_length))
    if run.fault:
        return TrialResult(run.fault, trial, run, seconds)
    try:
        right = trial.accepts(run.stdout.decode())
    except UnicodeDecodeError:
        note = tr("The output is not UTF-8.", "出力が UTF-8 ではありません。")
        return TrialResult("WA", trial, replace(run, note=note), seconds)
    return TrialResult("AC" if right else "WA", trial, run, seconds)

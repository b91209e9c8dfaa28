"""The judge: try a program on ever harder inputs, and make the first failure as small as possible."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from solutions.games.language import tr
from solutions.judge.compare import first_difference
from solutions.judge.inputs import Inputs, Trial
from solutions.judge.runs import MEGABYTE, Limits, Run, Runner, Verdict
from solutions.judge.shrink import Cases, measure, shrink
from solutions.problems import Problem
from solutions.problems.kit.problem import Case

Stage = Literal["examples", "pinned", "tiny", "traps", "random", "largest", "shrinking", "own"]
Report = Callable[[Stage, int, int], None]
"""Told the stage, the steps done and the steps in all, before each step."""

TIMES_THE_SOLUTION = 5


@dataclass(frozen=True)
class Effort:
    """The numbers of runs fix the inputs. The seconds only cut a stage short for a program that is slow to start."""

    tiny_runs: int = 300
    random_runs: int = 100
    largest_runs: int | None = None
    stage_seconds: float = 8
    shrink_seconds: float = 4
    shrinks_mle: bool = True


FULL = Effort()
BRIEF = Effort(tiny_runs=4, random_runs=2, shrink_seconds=0)
"""Enough for a verdict on the project's own attempts, whose counterexamples are always among the inputs."""


@dataclass(frozen=True)
class Outcome:
    """What a program did on one input."""

    verdict: Verdict
    trial: Trial
    run: Run

    @property
    def output(self) -> str:
        return self.run.stdout.decode(errors="backslashreplace")


@dataclass
class Result:
    verdict: Verdict = "AC"
    stage: Stage | None = None
    """Where the program first failed."""
    name: str = ""
    """The example's number or the largest input's name, if it first failed on one."""
    outcome: Outcome | None = None
    """The smallest failure that was found; or the run on the reader's own input."""
    shrunk: bool = False
    passes_alone: bool = False
    """The input holds several cases, and the program gets each of them right on its own."""
    passed: Counter[Stage] = field(default_factory=Counter)
    """Cases, by stage."""
    time_limit: float = 0.0
    slowest: float = 0.0
    compiler_message: str = ""


class Judge:
    """Judges programs for one problem. `reference` runs the site's solution as the programs will be run."""

    def __init__(self, problem: Problem, reference: Runner, time_scale: float = 1) -> None:
        self._inputs = Inputs(problem, reference)
        self._seconds = problem.spec.seconds * time_scale

    def judge(self, program: Runner, effort: Effort = FULL, report: Report = lambda *_: None) -> Result:
        return Hearing(self._inputs, program, self._seconds, effort, report).conduct()

    def try_input(self, program: Runner, text: str) -> Result:
        """Run on a pasted input, tidied first. Raises InputError if it breaks the format or a constraint."""
        hearing = Hearing(self._inputs, program, self._seconds, FULL, lambda *_: None)
        outcome = hearing.attempt(self._inputs.timed(self._inputs.problem.read(text)))
        return replace(hearing.result, verdict=outcome.verdict, stage="own", outcome=outcome)


class Hearing:
    """One program's way through the stages."""

    def __init__(self, inputs: Inputs, program: Runner, seconds: float, effort: Effort, report: Report) -> None:
        self.inputs = inputs
        self.problem = inputs.problem
        self.program = program
        self.effort = effort
        self.report = report
        self.result = Result(time_limit=seconds)
        self.cleared: set[Case] = set()

    def conduct(self) -> Result:
        for stage, count, trials in self.stages():
            if failure := self.run_stage(stage, count, trials):
                smallest = self.smallest(stage, failure)
                return replace(
                    self.result,
                    verdict=smallest.verdict,
                    stage=stage,
                    name=failure.trial.name,
                    outcome=smallest,
                    shrunk=smallest is not failure,
                    passes_alone=self.passes_alone(smallest),
                )
        return self.result

    def stages(self) -> Iterator[tuple[Stage, int, Iterable[Trial]]]:
        """Lazy, so that a program that fails early never waits for the later inputs to be made."""
        inputs, effort = self.inputs, self.effort

        def small(stage: Stage, batches: Iterable[Sequence[Case]]) -> tuple[Stage, int, Iterable[Trial]]:
            listed = list(batches)
            return stage, len(listed), map(inputs.by_brute_force, listed)

        yield "examples", len(inputs.examples), inputs.examples
        pinned = inputs.pinned()
        yield "pinned", len(pinned), pinned
        yield small("tiny", inputs.batches(inputs.tiny_sample(effort.tiny_runs)))
        yield small("traps", ([case] for case in inputs.traps if case not in self.cleared))
        yield small("random", inputs.batches(inputs.random_sample(effort.random_runs)))
        names = list(self.problem.rules.LARGEST)[: effort.largest_runs]
        yield "largest", len(names), map(inputs.largest, names)

    def run_stage(self, stage: Stage, count: int, trials: Iterable[Trial]) -> Outcome | None:
        waiting, spent = iter(trials), 0.0
        for done in range(count):
            self.report(stage, done, count)
            started = time.process_time()
            trial = next(waiting)
            spent += time.process_time() - started
            outcome = self.attempt(trial)
            if outcome.verdict != "AC":
                return outcome
            self.result.passed[stage] += 1 if stage in ("examples", "largest") else len(trial.cases)
            if stage == "tiny":
                self.cleared.update(trial.cases)
            spent += outcome.run.seconds
            if stage in ("tiny", "random") and spent > self.effort.stage_seconds / (1 if stage == "tiny" else 2):
                break
        return None

    def attempt(self, trial: Trial) -> Outcome:
        result = self.result
        result.time_limit = max(result.time_limit, TIMES_THE_SOLUTION * trial.reference_seconds)
        # Room for CRLF and trailing spaces on every line, and little more: a flood is stopped early.
        run = self.program(trial.input, Limits(result.time_limit, MEGABYTE + 4 * len(trial.expected)))
        result.slowest = max(result.slowest, run.seconds)
        if run.fault:
            return Outcome(run.fault, trial, run)
        try:
            right = trial.accepts(self.problem, run.stdout.decode())
        except UnicodeDecodeError:
            note = tr("The output is not UTF-8.", "出力が UTF-8 ではありません。")
            return Outcome("WA", trial, replace(run, note=note))
        return Outcome("AC" if right else "WA", trial, run)

    def smallest(self, stage: Stage, first: Outcome) -> Outcome:
        # A large input that is too heavy has no smallest form worth showing, only a borderline one.
        if stage == "largest" and first.verdict in ("TLE", "MLE"):
            return first
        if not self.effort.shrink_seconds or (first.verdict == "MLE" and not self.effort.shrinks_mle):
            return first
        self.report("shrinking", 0, 2)
        found = self.smaller_tiny_failure(first) or first
        self.report("shrinking", 1, 2)
        return min(first, self.shrunk(found), key=lambda outcome: measure(self.problem, outcome.trial.cases))

    def smaller_tiny_failure(self, failure: Outcome) -> Outcome | None:
        size = measure(self.problem, failure.trial.cases)
        untried = (case for case in self.inputs.tiny if case not in self.cleared and self.problem.size(case) < size)
        deadline = time.monotonic() + self.effort.shrink_seconds
        for batch in islice(self.inputs.batches(untried), self.effort.tiny_runs):
            outcome = self.attempt(self.inputs.by_brute_force(batch))
            if outcome.verdict != "AC":
                return outcome
            if time.monotonic() > deadline:
                break
        return None

    def shrunk(self, failure: Outcome) -> Outcome:
        best = failure

        def fails(cases: Cases) -> bool:
            nonlocal best
            outcome = self.attempt(self.inputs.by_solution(cases))
            if outcome.verdict == failure.verdict:
                best = outcome
            return best is outcome

        cases = failure.trial.cases
        if len(cases) > 1:
            # Each case answers in one line, so the first wrong line names the suspect.
            suspect = min(first_difference(failure.output, failure.trial.expected), len(cases) - 1)
            if not fails([cases[suspect]]) and suspect and len(cases) > 2:
                fails(cases[suspect - 1 : suspect + 1])
        shrink(self.problem, best.trial.cases, fails, self.effort.shrink_seconds)
        return best

    def passes_alone(self, failure: Outcome) -> bool:
        cases = failure.trial.cases
        return (
            2 <= len(cases) <= 4
            and failure.verdict in ("WA", "RE")
            and all(self.attempt(self.inputs.by_solution([case])).verdict == "AC" for case in cases)
        )

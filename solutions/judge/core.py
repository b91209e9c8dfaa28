"""The judge: try a program on ever harder inputs, and make the first failure as small as possible."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice

from solutions.games.language import tr
from solutions.judge.compare import first_difference
from solutions.judge.exchange import Trial, TrialResult, exchange
from solutions.judge.inputs import Inputs
from solutions.judge.result import Progress, Result, Stage
from solutions.judge.runs import Runner
from solutions.judge.shrink import Cases, measure, shrink
from solutions.judge.time_limit import TimeLimit
from solutions.problems import Problem
from solutions.problems.model.problem import Case

Spread = Callable[[Callable[[Trial], TrialResult], Iterable[Trial]], Generator[TrialResult, None, None]]
"""Like `map`, but free to run several trials at once."""


def one_by_one(work: Callable[[Trial], TrialResult], trials: Iterable[Trial]) -> Generator[TrialResult, None, None]:
    yield from map(work, trials)


@dataclass(frozen=True)
class Effort:
    """The numbers of runs fix the inputs. The seconds only cut a stage short for a program that is slow to start."""

    tiny_runs: int = 160
    random_runs: int = 50
    largest_runs: int | None = None
    stage_seconds: float = 8
    shrink_seconds: float = 4
    shrinks_mle: bool = True
    skips_cpp_only: bool = False


UNDECIDED_SECONDS = 5
"""How long runs that get no verdict may take in all, while the judge looks for an input that does fail."""
FULL = Effort()
BRIEF = Effort(tiny_runs=4, random_runs=2, shrink_seconds=0)
"""Enough for a verdict on the project's own attempts, whose counterexamples are always among the inputs."""


class Judge:
    """Judges programs for one problem. `reference` runs the site's solution as the programs will be run."""

    def __init__(
        self,
        problem: Problem,
        reference: Runner,
        time_scale: float = 1,
        spread: Spread = one_by_one,
        inputs: Inputs | None = None,
    ) -> None:
        self.inputs = inputs or Inputs(problem)
        self.limit = TimeLimit(problem.spec.seconds * time_scale, reference)
        self.spread = spread

    def judge(self, program: Runner, effort: Effort = FULL, progress: Progress = lambda *_: None) -> Result:
        return Evaluation(self, program, effort, progress).run()

    def try_input(self, program: Runner, text: str) -> Result:
        """Run on a pasted input, tidied first. Raises InputError if it breaks the format or a constraint."""
        evaluation = Evaluation(self, program, FULL, lambda *_: None)
        trial = self.inputs.by_solution(self.inputs.problem.read(text))
        tried = evaluation.run_fairly("own", evaluation.exchange(trial))
        return replace(evaluation.result, verdict=tried.verdict, stage="own", shown=tried)


def largest_names(problem: Problem, effort: Effort) -> list[str]:
    skipped = problem.spec.cpp_only if effort.skips_cpp_only else ()
    return [name for name in problem.larger_inputs.LARGEST if name not in skipped][: effort.largest_runs]


def stages(inputs: Inputs, effort: Effort) -> Iterator[tuple[Stage, int, Iterable[Trial]]]:
    """Lazy, so that a program that fails early never waits for the later inputs to be made."""

    def small(stage: Stage, batches: Iterable[Sequence[Case]]) -> tuple[Stage, int, Iterable[Trial]]:
        listed = list(batches)
        return stage, len(listed), map(inputs.by_brute_force, listed)

    yield "examples", len(inputs.examples), inputs.examples
    pinned = inputs.pinned()
    yield "pinned", len(pinned), pinned
    yield small("tiny", inputs.batches(inputs.tiny_sample(effort.tiny_runs)))
    yield small("traps", ([case] for case in inputs.traps))
    yield small("random", inputs.batches(inputs.random_sample(effort.random_runs)))
    yield "mid", len(inputs.mid_size), inputs.mid_size
    names = largest_names(inputs.problem, effort)
    yield "largest", len(names), map(inputs.largest, names)


class Evaluation:
    """One program's way through the stages."""

    def __init__(self, judge: Judge, program: Runner, effort: Effort, progress: Progress) -> None:
        self.inputs, self.limit, self.spread = judge.inputs, judge.limit, judge.spread
        self.problem = judge.inputs.problem
        self.program = program
        self.effort = effort
        self.progress = progress
        self.result = Result(time_limit=self.limit.seconds)
        self.cleared: set[Case] = set()
        self.undecided: list[tuple[Stage, TrialResult]] = []

    def run(self) -> Result:
        for stage, count, trials in stages(self.inputs, self.effort):
            if failure := self.run_stage(stage, count, trials):
                if failure.verdict == "?":
                    break
                smallest = self.smallest(stage, failure)
                return replace(
                    self.result,
                    verdict=smallest.verdict,
                    stage=stage,
                    shown=smallest,
                    shrunk=smallest is not failure,
                    passes_alone=self.passes_alone(smallest),
                )
        if self.undecided:
            stage, first = self.undecided[0]
            return replace(self.result, verdict="?", stage=stage, shown=first)
        if self.effort.skips_cpp_only and (skipped := len(self.problem.spec.cpp_only)):
            self.result.advice = tr(
                f"It was not tried on {skipped} of the largest inputs, which are too heavy for Python here. Use the terminal for those.",
                f"最大の入力のうち {skipped} 個は、この環境の Python には重すぎるため試していません。ターミナルで確かめてください。",
            )
        return self.result

    def run_stage(self, stage: Stage, count: int, trials: Iterable[Trial]) -> TrialResult | None:
        # The runs whose time and memory matter most have the machine to themselves.
        spread = one_by_one if stage == "largest" else self.spread
        budget = {"tiny": self.effort.stage_seconds, "random": self.effort.stage_seconds / 2}.get(stage)
        spent = 0.0

        def timed() -> Iterator[Trial]:
            nonlocal spent
            started = time.process_time()
            for trial in trials:
                spent += time.process_time() - started
                yield trial
                started = time.process_time()

        with closing(spread(self.exchange, timed())) as results:
            for done in range(count):
                self.progress(stage, done, count)
                tried = self.run_fairly(stage, next(results))
                if tried.verdict == "?" and self.can_pass_over(stage, tried):
                    continue
                if tried.verdict != "AC":
                    self.result.number = done + 1
                    return tried
                self.result.passed[stage] += 1 if stage in ("examples", "largest") else len(tried.trial.cases)
                if stage == "tiny":
                    self.cleared.update(tried.trial.cases)
                spent += tried.run.seconds
                if budget is not None and spent > budget:
                    break
        return None

    def can_pass_over(self, stage: Stage, tried: TrialResult) -> bool:
        self.undecided.append((stage, tried))
        spent = sum(each.run.seconds for _, each in self.undecided)
        return spent < UNDECIDED_SECONDS and not tried.run.unrelated_to_input

    def largest(self) -> Iterator[Trial]:
        return map(self.inputs.largest, largest_names(self.problem, self.effort))

    def exchange(self, trial: Trial) -> TrialResult:
        return exchange(self.program, trial, self.limit.seconds)

    def run_fairly(self, stage: Stage, tried: TrialResult) -> TrialResult:
        """A time-out stands only if the site's solution is quick enough here not to raise the limit."""
        if tried.verdict == "TLE":
            if stage in ("mid", "largest"):
                self.limit.allow_for("largest", lambda: (feed for trial in self.largest() for feed in trial.feeds()))
            else:
                self.limit.allow_for(tried.trial.input, tried.trial.feeds)
            if self.limit.seconds > max(tried.seconds_allowed, tried.run.seconds):
                tried = self.exchange(tried.trial)
        self.result.time_limit = self.limit.seconds
        self.result.record(tried.run)
        return tried

    def run_trial(self, trial: Trial) -> TrialResult:
        tried = self.exchange(trial)
        self.result.record(tried.run)
        return tried

    def smallest(self, stage: Stage, first: TrialResult) -> TrialResult:
        # A large input that is too heavy has no smallest form worth showing, only a borderline one.
        if (stage in ("mid", "largest") and first.verdict in ("TLE", "MLE")) or first.run.unrelated_to_input:
            return first
        if not self.effort.shrink_seconds or (first.verdict == "MLE" and not self.effort.shrinks_mle):
            return first
        self.progress("shrinking", 0, 2)
        found = self.smaller_tiny_failure(first) or first
        self.progress("shrinking", 1, 2)
        return min(first, self.shrunk(found), key=lambda tried: measure(self.problem, tried.trial.cases))

    def smaller_tiny_failure(self, failure: TrialResult) -> TrialResult | None:
        size = measure(self.problem, failure.trial.cases)
        untried = (case for case in self.inputs.tiny if case not in self.cleared and self.problem.size(case) < size)
        deadline = time.monotonic() + self.effort.shrink_seconds
        trials = map(self.inputs.by_brute_force, islice(self.inputs.batches(untried), 2 * self.effort.tiny_runs))
        with closing(self.spread(self.exchange, trials)) as results:
            for tried in results:
                if tried.verdict not in ("AC", "?"):
                    return tried
                if time.monotonic() > deadline:
                    break
        return None

    def shrunk(self, failure: TrialResult) -> TrialResult:
        best = failure

        def fails(cases: Cases) -> bool:
            nonlocal best
            tried = self.run_trial(self.inputs.by_solution(cases))
            if tried.verdict == failure.verdict:
                best = tried
            return best is tried

        cases = failure.trial.cases
        if len(cases) > 1:
            # Each case answers in one line, so the first wrong line names the suspect.
            suspect = min(first_difference(failure.output, failure.trial.expected), len(cases) - 1)
            if not fails([cases[suspect]]) and suspect and len(cases) > 2:
                fails(cases[suspect - 1 : suspect + 1])
        shrink(self.problem, best.trial.cases, fails, self.effort.shrink_seconds)
        return best

    def passes_alone(self, failure: TrialResult) -> bool:
        cases = failure.trial.cases
        return (
            2 <= len(cases) <= 4
            and failure.verdict in ("WA", "RE")
            and all(self.run_trial(self.inputs.by_solution([case])).verdict == "AC" for case in cases)
        )

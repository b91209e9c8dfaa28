"""`make mutants SLUG=name`: measure a problem's inputs by the mutants of its solution that they reject."""

import re
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from solutions.judge.core import FULL, stages
from solutions.judge.exchange import Trial
from solutions.judge.inprocess import OwnProgram, ProgramCrashed
from solutions.judge.inputs import Inputs
from solutions.judge.own_game import TooSlow
from solutions.judge.terminal.watchdog import Watchdog
from solutions.problems import Problem, UnknownProblem, load
from solutions.site.checks.mutants import HARMLESS_FILE, Mutant, harmless_patterns, matching, mutants_of, mutated

NUMBER = re.compile(r"\d+")
QUICK_SECONDS = 1


class Gauntlet:
    """The very inputs that `sente judge` gives a program."""

    def __init__(self, problem: Problem) -> None:
        self._solution = problem.solution
        self._trials = [
            trial for _, _, trials in stages(Inputs(problem), replace(FULL, skips_cpp_only=True)) for trial in trials
        ]
        self._own_seconds: dict[str, float] = {}

    def rejects(self, *mutants: Mutant) -> bool:
        """Is a program with all of these slips rejected?"""
        program = OwnProgram(self._solution, mutated(self._solution.source, mutants))
        with Watchdog() as watchdog:
            for index, trial in enumerate(self._trials):
                if not self._passes(program, mutants, trial, watchdog):
                    # It is likely to catch the next one too, but a slow input in front would delay them all.
                    if self._seconds_of(trial) < QUICK_SECONDS:
                        self._trials.insert(0, self._trials.pop(index))
                    return True
        return False

    def _passes(self, program: OwnProgram, mutants: Sequence[Mutant], trial: Trial, watchdog: Watchdog) -> bool:
        text = trial.input
        for misread in filter(None, (mutant.misread for mutant in mutants)):
            text = NUMBER.sub(lambda number, misread=misread: str(misread(int(number[0]))), text)  # type: ignore[misc]
        try:
            with watchdog.allowing(1 + (20 + 5 * len(mutants)) * self._seconds_of(trial)):
                return trial.accepts(program.run(text))
        except (ProgramCrashed, TooSlow):
            return False

    def _seconds_of(self, trial: Trial) -> float:
        if trial.input not in self._own_seconds:
            started = time.process_time()
            OwnProgram(self._solution).run(trial.input)
            self._own_seconds[trial.input] = time.process_time() - started
        return self._own_seconds[trial.input]


def complaints(problem: Problem) -> Iterator[str]:
    """Each mutant must be rejected or listed as harmless, and never both."""
    mutants, patterns, gauntlet = mutants_of(problem), harmless_patterns(problem), Gauntlet(problem)
    if gauntlet.rejects():
        yield "the solution itself is rejected"
        return
    listed = matching(patterns, mutants)
    yield from (f"{HARMLESS_FILE} names no mutant: {each}" for each in patterns if not matching([each], mutants))
    yield from (f"survives: {each.name}" for each in mutants if each not in listed and not gauntlet.rejects(each))
    # A harmless mutant runs through every input, so try them all in one program first.
    if listed and gauntlet.rejects(*listed):
        yield from (f"listed as harmless, but rejected: {each.name}" for each in listed if gauntlet.rejects(each))


def main(slug: str) -> bool:
    problem, faults = load(slug), 0
    for complaint in complaints(problem):
        print(complaint, flush=True)
        faults += 1
    mutants = mutants_of(problem)
    print(f"{len(mutants)} mutants, {len(matching(harmless_patterns(problem), mutants))} listed as harmless")
    return faults > 0


if __name__ == "__main__":
    try:
        sys.exit(main(" ".join(sys.argv[1:])))
    except UnknownProblem as error:
        sys.exit(str(error))

"""The inputs that a program is judged on, each with its right answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random

from solutions.games.language import tr
from solutions.judge.compare import is_right, tidy
from solutions.judge.inprocess import OwnProgram
from solutions.judge.runs import MEGABYTE, JudgeError, Limits, Run, Runner
from solutions.judge.survey import RANDOM_DRAWS
from solutions.problems import Problem
from solutions.problems.kit.problem import Case

REFERENCE_LIMITS = Limits(seconds=300, output=256 * MEGABYTE, memory=4096 * MEGABYTE)


@dataclass(frozen=True)
class Trial:
    cases: Sequence[Case]
    input: str
    expected: str
    name: str = ""
    every_answer: frozenset[str] | None = None
    """Known only where the brute force has been run."""
    reference_seconds: float = 0.0

    def accepts(self, problem: Problem, output: str) -> bool:
        if self.every_answer is not None:
            return tidy(output) in self.every_answer
        return tidy(output) == self.expected or is_right(problem, self.cases, output, self.expected)


class Inputs:
    """A problem's trials. The brute force only ever sees the tiny and random cases, which are made for it."""

    def __init__(self, problem: Problem, reference: Runner) -> None:
        self.problem = problem
        self._reference = reference
        self._solution = OwnProgram(problem.solution)
        self._answers: dict[Case, set[str]] = {}
        self._largest: dict[str, Trial] = {}

    @cached_property
    def tiny(self) -> list[Case]:
        return self.problem.tiny_cases()

    @cached_property
    def random(self) -> list[Case]:
        return self.problem.random_cases(RANDOM_DRAWS)

    def by_brute_force(self, cases: Sequence[Case]) -> Trial:
        right = list(map(self._brute_force, cases))
        expected = "\n".join(map(min, right))
        every_answer = frozenset(right[0] if len(cases) == 1 else [expected])
        return Trial(cases, self.problem.write(cases), expected, every_answer=every_answer)

    def by_solution(self, cases: Sequence[Case]) -> Trial:
        text = self.problem.write(cases)
        return Trial(cases, text, self._solution.run(text))

    def timed(self, cases: Sequence[Case], name: str = "") -> Trial:
        """Like `by_solution`, but run as the reader's program is, so that the two times compare."""
        text = self.problem.write(cases)
        run = self._run_reference(text)
        return Trial(cases, text, tidy(run.stdout.decode()), name, reference_seconds=run.seconds)

    @cached_property
    def examples(self) -> list[Trial]:
        examples = self.problem.spec.examples
        # Starting the interpreter and filling tables cost the same on every small input, so one timing serves.
        seconds = self._run_reference(examples[0].input).seconds
        return [
            Trial(self.problem.read(example.input), example.input, tidy(example.output), str(number), None, seconds)
            for number, example in enumerate(examples, 1)
        ]

    def pinned(self) -> list[Trial]:
        pins = dict.fromkeys(attempt.pinned for attempt in self.problem.spec.attempts.values() if attempt.pinned)
        return [self.by_solution(self.problem.read(text)) for text in pins]

    @cached_property
    def traps(self) -> list[Case]:
        """The first case that refutes each known wrong approach, so that no budget can leave it out."""
        found = [
            self._first_refutation(OwnProgram(self.problem.attempt(name)))
            for name, attempt in self.problem.spec.attempts.items()
            if attempt.verdict == "WA" and not attempt.pinned
        ]
        return list(dict.fromkeys(case for cases in found for case in cases))

    def largest(self, name: str) -> Trial:
        if name not in self._largest:
            self._largest[name] = self.timed(self.problem.largest_cases(name), name)
        return self._largest[name]

    def tiny_sample(self, runs: int) -> list[Case]:
        """As many tiny cases as `runs` inputs hold: the smallest in order, then a fixed draw from the rest."""
        room = sum(islice(self._batch_sizes(), runs))
        if len(self.tiny) <= room:
            return self.tiny
        head = room * 2 // 3
        drawn = Random(self.problem.slug).sample(range(head, len(self.tiny)), room - head)
        return self.tiny[:head] + [self.tiny[index] for index in sorted(drawn)]

    def random_sample(self, runs: int) -> list[Case]:
        """Left unsorted: state that leaks between cases often shows only when a small case follows a large one."""
        return self.problem.random_cases(min(RANDOM_DRAWS, sum(islice(self._batch_sizes(), runs))))

    def batches(self, cases: Iterable[Case]) -> Iterator[list[Case]]:
        waiting = iter(cases)
        for size in self._batch_sizes():
            if not (batch := list(islice(waiting, size))):
                return
            yield batch

    def _batch_sizes(self) -> Iterator[int]:
        """Growing, so that a program that is plainly wrong fails on a short input."""
        size = 1
        while True:
            yield size
            size = min(4 * size, self.problem.most_cases)

    def _brute_force(self, case: Case) -> set[str]:
        if case not in self._answers:
            self._answers[case] = self.problem.brute_force(case)
        return self._answers[case]

    def _first_refutation(self, attempt: OwnProgram) -> list[Case]:
        def small_cases() -> Iterator[Case]:
            yield from self.tiny
            yield from self.random

        for batch in self.batches(small_cases()):
            for case, output in zip(batch, attempt.answers(self.problem, batch), strict=True):
                if output not in self._brute_force(case):
                    return [case]
        return []

    def _run_reference(self, text: str) -> Run:
        run = self._reference(text, REFERENCE_LIMITS)
        if run.fault:
            raise JudgeError(
                tr(
                    f"The site's own solution does not run here ({run.fault}). It needs Python 3.9 or later.",
                    f"この環境ではサイトの解答が動きません（{run.fault}）。Python 3.9 以降が必要です。",
                )
            )
        return run

"""The inputs that a program is judged on, each with its right answer."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random

from solutions.games.language import tr
from solutions.judge.compare import canonical, is_among, is_right, tidy
from solutions.judge.exchange import Trial
from solutions.judge.inprocess import OwnProgram
from solutions.judge.runs import JudgeError
from solutions.problems import Problem
from solutions.problems.model.dialogue import WON
from solutions.problems.model.pins import Pin, text_digest
from solutions.problems.model.problem import RANDOM_DRAWS, Case


class Inputs:
    """A problem's trials. The brute force only ever sees the tiny and random cases, which are made for it."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self._solution = OwnProgram(problem.solution)
        self._answers: dict[Case, set[str]] = {}
        self._largest: dict[str, Trial] = {}

    @cached_property
    def tiny(self) -> list[Case]:
        return self.problem.tiny_cases()

    @cached_property
    def random(self) -> list[Case]:
        return self.problem.random_cases()

    def by_brute_force(self, cases: Sequence[Case]) -> Trial:
        problem, right = self.problem, list(map(self._brute_force, cases))
        if problem.interactor:
            return self._game(cases)
        expected = problem.output(map(min, right))
        every = right[0] if problem.checker else [expected]
        return Trial.answered(cases, problem.write(cases), expected, lambda output: is_among(problem, output, every))

    def by_solution(self, cases: Sequence[Case]) -> Trial:
        if self.problem.interactor:
            return self._game(cases)
        text = self.problem.write(cases)
        return self._answered(cases, text, self._solution.run(text))

    def by_pin(self, cases: Sequence[Case]) -> Trial:
        problem, text = self.problem, self.problem.write(cases)
        pin = problem.pins.answers.get(text_digest(text))
        # A pin may be missing, since Python does not promise the same random draws in every version.
        if pin is None or problem.interactor:
            return self.by_solution(cases)

        def is_pinned(output: str) -> bool:
            return Pin.of(canonical(problem, output)) == pin

        def solve() -> str:
            if not is_pinned(expected := self._solution.run(text)):
                path = problem.solution.path
                raise JudgeError(
                    tr(
                        f"{path} no longer gives its pinned answers. Restore the file.",
                        f"{path} の出力が、記録された正解と一致しません。ファイルを元に戻してください。",
                    )
                )
            return expected

        def accepts(output: str) -> bool:
            return is_pinned(output) or bool(problem.checker and problem.checker(cases[0], tidy(output)))

        if problem.spec.tolerance:  # Nearness cannot be told from a hash.
            return self._answered(cases, text, solve())
        return Trial(cases, text, accepts, solve, pin.length)

    def _game(self, cases: Sequence[Case]) -> Trial:
        text = self.problem.write(cases)
        return Trial(cases, text, WON.__eq__, lambda: WON, 0, lambda: self.problem.dialogues(text))

    def _answered(self, cases: Sequence[Case], text: str, expected: str) -> Trial:
        return Trial.answered(cases, text, expected, lambda output: is_right(self.problem, cases, output, expected))

    @cached_property
    def examples(self) -> list[Trial]:
        problem = self.problem
        if problem.interactor:
            return [self._game(problem.read(each.input)) for each in problem.spec.examples]
        return [
            self._answered(problem.read(each.input), each.input, tidy(each.output)) for each in problem.spec.examples
        ]

    @cached_property
    def mid_size(self) -> list[Trial]:
        return list(map(self.by_pin, self.problem.mid_size_inputs()))

    def pinned(self) -> list[Trial]:
        pins = dict.fromkeys(attempt.pinned for attempt in self.problem.attempts.values() if attempt.pinned)
        return [self.by_solution(self.problem.read(text)) for text in pins]

    @cached_property
    def traps(self) -> list[Case]:
        """The first case that refutes each known wrong approach, so that no budget can leave it out."""
        found = [
            self._first_refutation(OwnProgram(attempt))
            for attempt in self.problem.attempts.values()
            if attempt.verdict == "WA" and not attempt.pinned
        ]
        return list(dict.fromkeys(case for cases in found for case in cases))

    def largest(self, name: str) -> Trial:
        if name not in self._largest:
            self._largest[name] = self.by_pin(self.problem.largest_cases(name))
        return self._largest[name]

    def all_largest(self) -> Iterator[Trial]:
        return map(self.largest, self.problem.larger_inputs.LARGEST)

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
                if not is_among(self.problem, output, self._brute_force(case)):
                    return [case]
        return []

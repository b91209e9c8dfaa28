"""Compare a problem's solution and attempts with its brute force. The pages print what this finds."""

from collections.abc import Sequence
from dataclasses import dataclass

from solutions.games.language import speaking
from solutions.judge.compare import is_among, is_right, tidy
from solutions.judge.inprocess import OwnProgram, TrustedProgram
from solutions.problems import Problem
from solutions.problems.model.dialogue import WON
from solutions.problems.model.pins import AttemptReport, Counterexample
from solutions.problems.model.problem import Case
from solutions.problems.model.programs import Program
from solutions.problems.model.reader import InputError, Reader
from solutions.site.cache import cached
from solutions.site.fingerprint import problem_files


class VerificationError(Exception):
    """A solution, an example or a declared verdict is wrong."""


@dataclass(frozen=True)
class Verification:
    tiny: int
    random: int
    tiny_spans: dict[str, tuple[int, int]]
    random_spans: dict[str, tuple[int, int]]
    attempts: dict[str, AttemptReport]


def check_constraints(problem: Problem, cases: Sequence[Case], text: str, reader_type: type[Reader] = Reader) -> None:
    if problem.read(text, reader_type) != list(cases):
        raise InputError("read() does not undo write()")


def spans(problem: Problem, cases: Sequence[Case]) -> dict[str, tuple[int, int]]:
    """The least and greatest value of each variable. Reading the cases back also proves that they are valid."""
    seen: dict[str, tuple[int, int]] = {}

    def record(name: str, value: int) -> None:
        low, high = seen.get(name, (value, value))
        seen[name] = min(low, value), max(high, value)

    class RecordingReader(Reader):
        def integer(self, name: str) -> int:
            value = super().integer(name)
            record(name, value)
            return value

        def word(self, name: str, alphabet: str, length: int | None = None) -> str:
            word = super().word(name, alphabet, length)
            if length is None:
                record(f"|{name}|", len(word))
            return word

    for batch in problem.batches(cases):
        text = problem.write(batch)
        try:
            check_constraints(problem, batch, text, RecordingReader)
        except InputError as error:
            raise VerificationError(f"{problem.folder / 'rules.py'}: {error}, in the input\n{text[:300]}") from None
    return {name: span for name, span in seen.items() if name != problem.spec.cases}


def stated_cases(problem: Problem, text: str, key: str) -> list[Case]:
    try:
        return problem.read(text)
    except InputError as error:
        raise VerificationError(f"{problem.folder / 'problem.toml'}: key '{key}': {error}") from None


def failed_examples(problem: Problem, program: TrustedProgram) -> list[int]:
    """The numbers of the examples that the program gets wrong."""
    failed = []
    for number, example in enumerate(problem.spec.examples, 1):
        cases = stated_cases(problem, example.input, f"examples[{number}]")
        if not is_right(problem, cases, program.run(example.input), example.output):
            failed.append(number)
    return failed


def check_examples(problem: Problem, solution: TrustedProgram) -> None:
    wrong = failed_examples(problem, solution)
    for number, example in enumerate(problem.spec.examples, 1):
        stated = example.output
        if problem.interactor:
            if not (game := problem.example_game(example)).won:
                raise VerificationError(f"{problem.slug}, example {number}: {game.fault}\n{game.transcript()}")
            stated = WON
        # A checker ignores the stated output, so put that output through it as well.
        if number in wrong or not is_right(problem, problem.read(example.input), stated, stated):
            raise VerificationError(
                f"{problem.folder / 'problem.toml'}: key 'examples[{number}]' says {tidy(example.output)!r}, "
                f"but {solution.path} prints {solution.run(example.input)!r}"
            )


class BruteForce:
    """The right answers to all of a problem's small cases. Its checks raise VerificationError on the first fault."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.tiny = problem.tiny_cases()
        self.random = sorted(set(problem.random_cases()) - set(self.tiny), key=problem.size)
        self.spans = spans(problem, self.tiny), spans(problem, self.random)
        self._right = [problem.brute_force(case) for case in self.tiny + self.random]

    def check_solution(self, solution: TrustedProgram) -> None:
        self._demand_none(solution, self._failures(solution))
        check_examples(self.problem, solution)

    def check_attempt(self, attempt: Program, program: TrustedProgram) -> AttemptReport:
        wrong = self._failures(program)
        if attempt.verdict != "WA":
            self._demand_none(program, wrong)
        pinned = self._pinned_counterexample(attempt, program)
        if attempt.pinned and not pinned:
            raise VerificationError(f"{program.path}: gets its pinned counterexample right")
        if attempt.verdict == "WA" and not (wrong or pinned):
            raise VerificationError(f"{program.path}: is declared WA, but no input refutes it; pin one")
        return AttemptReport(len(wrong), not failed_examples(self.problem, program), wrong[0] if wrong else pinned)

    def _failures(self, program: TrustedProgram) -> list[Counterexample]:
        problem, cases, right = self.problem, self.tiny + self.random, self._right
        return [
            Counterexample(
                problem.write([cases[i]]),
                problem.output([min(right[i])]),
                problem.output([actual]),
                "tiny" if i < len(self.tiny) else "random",
            )
            for i, actual in enumerate(program.answers(problem, cases))
            if not is_among(problem, actual, right[i])
        ]

    def _demand_none(self, program: TrustedProgram, failures: Sequence[Counterexample]) -> None:
        for found in failures:
            raise VerificationError(
                f"{program.path}: prints {found.actual!r} where the brute force says {found.expected!r}, "
                f"on the input\n{found.input}"
            )

    def _pinned_counterexample(self, attempt: Program, program: TrustedProgram) -> Counterexample | None:
        if not (text := attempt.pinned):
            return None
        cases = stated_cases(self.problem, text, f"attempts.{attempt.name}.pinned")
        expected, actual = OwnProgram(self.problem.solution).run(text), program.run(text)
        right = is_right(self.problem, cases, actual, expected)
        return None if right else Counterexample(text, expected, actual, "pinned")


def verify(problem: Problem) -> Verification:
    """Check the Python programs. For those in C++, take what `make pin` recorded and the tests confirm."""
    brute_force = BruteForce(problem)
    brute_force.check_solution(OwnProgram(problem.solution))
    reports = {}
    for name, attempt in problem.attempts.items():
        if attempt.language == "python":
            reports[name] = brute_force.check_attempt(attempt, OwnProgram(attempt))
        elif name in problem.pins.attempts:
            reports[name] = problem.pins.attempts[name]
        else:
            raise VerificationError(f"{attempt.path}: has not been run yet; run: make pin SLUG={problem.slug}")
    return Verification(len(brute_force.tiny), len(brute_force.random), *brute_force.spans, reports)


def verified(problem: Problem) -> Verification:
    """`verify`, run once for both languages, and again only when the problem or this check changes."""
    with speaking("en"):
        return cached(lambda: verify(problem), key=problem.slug, files=problem_files(problem))

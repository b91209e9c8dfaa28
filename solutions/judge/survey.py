"""Compare a problem's solution and attempts with its brute force. The pages print what this finds."""

from collections.abc import Sequence
from dataclasses import dataclass

from solutions.judge.compare import is_right, tidy
from solutions.judge.inprocess import OwnProgram
from solutions.problems import Problem
from solutions.problems.kit.problem import Case
from solutions.problems.kit.reader import InputError, Reader

RANDOM_DRAWS = 200


class VerificationError(Exception):
    """A solution, an example or a declared verdict is wrong."""


@dataclass(frozen=True)
class Counterexample:
    input: str
    expected: str
    actual: str
    found_in: str  # "tiny", "random" or "pinned"


@dataclass(frozen=True)
class AttemptReport:
    failures: int
    passes_examples: bool
    counterexample: Counterexample | None


@dataclass(frozen=True)
class Survey:
    tiny: int
    random: int
    tiny_spans: dict[str, tuple[int, int]]
    random_spans: dict[str, tuple[int, int]]
    attempts: dict[str, AttemptReport]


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
            if problem.read(text, RecordingReader) != list(batch):
                raise InputError("read() does not undo write()")
        except InputError as error:
            raise VerificationError(f"{problem.folder / 'rules.py'}: {error}, in the input\n{text[:300]}") from None
    return {name: span for name, span in seen.items() if name != problem.spec.cases}


def stated_cases(problem: Problem, text: str, key: str) -> list[Case]:
    try:
        return problem.read(text)
    except InputError as error:
        raise VerificationError(f"{problem.folder / 'problem.toml'}: key '{key}': {error}") from None


def failed_examples(problem: Problem, program: OwnProgram) -> list[int]:
    """The numbers of the examples that the program gets wrong."""
    failed = []
    for number, example in enumerate(problem.spec.examples, 1):
        cases = stated_cases(problem, example.input, f"examples[{number}]")
        if not is_right(problem, cases, program.run(example.input), example.output):
            failed.append(number)
    return failed


def check_examples(problem: Problem, solution: OwnProgram) -> None:
    wrong = failed_examples(problem, solution)
    for number, example in enumerate(problem.spec.examples, 1):
        # A checker ignores the stated output, so put that output through it as well.
        if number in wrong or not is_right(problem, problem.read(example.input), example.output, example.output):
            raise VerificationError(
                f"{problem.folder / 'problem.toml'}: key 'examples[{number}]' says {tidy(example.output)!r}, "
                f"but {solution.path} prints {solution.run(example.input)!r}"
            )


def pinned_counterexample(problem: Problem, name: str, text: str) -> Counterexample | None:
    cases = stated_cases(problem, text, f"attempts.{name}.pinned")
    expected, actual = OwnProgram(problem.solution).run(text), OwnProgram(problem.attempt(name)).run(text)
    return None if is_right(problem, cases, actual, expected) else Counterexample(text, expected, actual, "pinned")


def survey(problem: Problem) -> Survey:
    """Check everything that is small enough for brute force; raise VerificationError on the first fault."""
    tiny = problem.tiny_cases()
    random = sorted(set(problem.random_cases(RANDOM_DRAWS)) - set(tiny), key=problem.size)
    tiny_spans, random_spans = spans(problem, tiny), spans(problem, random)
    cases = tiny + random
    right = [problem.brute_force(case) for case in cases]

    def failures(program: OwnProgram) -> list[Counterexample]:
        return [
            Counterexample(problem.write([cases[i]]), min(right[i]), actual, "tiny" if i < len(tiny) else "random")
            for i, actual in enumerate(program.answers(problem, cases))
            if actual not in right[i]
        ]

    def disagreement(program: OwnProgram, found: Counterexample) -> VerificationError:
        return VerificationError(
            f"{program.path}: prints {found.actual!r} where the brute force says {found.expected!r}, "
            f"on the input\n{found.input}"
        )

    solution = OwnProgram(problem.solution)
    if wrong := failures(solution):
        raise disagreement(solution, wrong[0])
    check_examples(problem, solution)

    reports = {}
    for name, attempt in problem.spec.attempts.items():
        program = OwnProgram(problem.attempt(name))
        wrong = failures(program)
        if wrong and attempt.verdict != "WA":
            raise disagreement(program, wrong[0])
        pinned = pinned_counterexample(problem, name, attempt.pinned) if attempt.pinned else None
        if attempt.pinned and not pinned:
            raise VerificationError(f"{program.path}: gets its pinned counterexample right")
        if attempt.verdict == "WA" and not (wrong or pinned):
            raise VerificationError(f"{program.path}: is declared WA, but no input refutes it; pin one")
        reports[name] = AttemptReport(len(wrong), not failed_examples(problem, program), wrong[0] if wrong else pinned)
    return Survey(len(tiny), len(random), tiny_spans, random_spans, reports)

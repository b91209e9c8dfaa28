"""`make pin SLUG=name`: record the answers to the larger inputs, once the solutions in both languages agree."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from solutions.judge.compare import canonical, is_right
from solutions.judge.inprocess import ProgramCrashed, TrustedProgram
from solutions.judge.runs import CompileError, JudgeError
from solutions.problems import Problem, UnknownProblem, load
from solutions.problems.model.pins import PINS_FILE, Pin, Pins, text_digest
from solutions.problems.model.problem import Case
from solutions.problems.model.reader import InputError
from solutions.problems.model.spec import SpecError
from solutions.site.checks.brute_force import BruteForce, VerificationError, check_constraints
from solutions.site.checks.native import runnable


def larger_inputs(problem: Problem) -> Iterator[tuple[str, Sequence[Case]]]:
    for number, cases in enumerate(problem.mid_size_inputs(), 1):
        yield f"mid-size input {number}", cases
    for name in problem.larger_inputs.LARGEST:
        yield f"LARGEST[{name!r}]", problem.largest_cases(name)


def agreed_answer(problem: Problem, solutions: Sequence[TrustedProgram], cases: Sequence[Case], text: str) -> str:
    first, *others = outputs = [solution.run(text) for solution in solutions]
    # A checker ignores the first output, so put that through it as well.
    if not all(
        is_right(problem, cases, output, first)
        for output in (outputs if problem.checker or problem.interactor else others)
    ):
        raise VerificationError("the solutions print " + " and ".join(repr(output[:60]) for output in outputs))
    return canonical(problem, first)


def find_pins(problem: Problem) -> Pins:
    solutions = list(map(runnable, problem.solutions))
    if len(solutions) < 2:
        raise VerificationError(f"{problem.folder / 'solution.cpp'}: the file is missing")
    answers = {}
    for name, cases in larger_inputs(problem):
        text = problem.write(cases)
        try:
            check_constraints(problem, cases, text)
            answers[text_digest(text)] = Pin.of(agreed_answer(problem, solutions, cases, text))
        except (InputError, VerificationError) as error:
            raise VerificationError(f"{problem.slug}, {name}: {error}, on\n{text[:300]}") from None
    brute_force = BruteForce(problem)
    for solution in solutions:
        brute_force.check_solution(solution)
    compiled = {name: each for name, each in problem.attempts.items() if each.language != "python"}
    reports = {name: brute_force.check_attempt(each, runnable(each)) for name, each in compiled.items()}
    return Pins(answers, sum(map(len, problem.mid_size_inputs())), reports)


def write_pins(problem: Problem) -> None:
    pins = find_pins(problem)
    data = asdict(replace(pins, answers={}), dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None})
    data["answers"] = {key: str(pin) for key, pin in pins.answers.items()}
    (problem.folder / PINS_FILE).write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8", newline="\n")
    print(f"{problem.slug}: pinned {len(pins.answers)} inputs, with {pins.mid_size_cases} mid-size cases")


if __name__ == "__main__":
    try:
        write_pins(load(" ".join(sys.argv[1:])))
    except (UnknownProblem, SpecError, VerificationError, ProgramCrashed, CompileError, JudgeError) as error:
        sys.exit(str(error))

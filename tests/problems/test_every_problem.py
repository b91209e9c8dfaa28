"""The checks that every problem folder gets. `pytest -k SLUG` runs one problem's."""

import ast
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solutions.judge.compare import is_among, is_right
from solutions.judge.core import Effort, largest_names
from solutions.judge.inprocess import OwnProgram
from solutions.judge.inputs import Inputs
from solutions.problems import load, slugs
from solutions.problems.model.pins import text_digest
from solutions.site.checks.brute_force import verified
from solutions.site.checks.mutation import complaints
from solutions.site.checks.native import SANITIZED, Process, compiled, runnable
from solutions.site.checks.pinning import find_pins
from tests.cpp import has_compiler, need_compiler


@pytest.fixture(params=slugs())
def problem(request):
    return load(request.param)


def test_programs_agree_with_brute_force_or_fail_as_declared(problem):
    found = verified(problem)
    assert found.tiny > 0
    assert found.random > 0
    assert any(attempt.verdict != "AC" for attempt in problem.programs)


@pytest.mark.parametrize("slug", slugs())
@settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(rng=st.randoms(use_true_random=False))
def test_solution_agrees_with_brute_force_on_generated_cases(slug, rng):
    problem = load(slug)
    case = problem.rules.random_case(rng)
    text = problem.write([case])
    assert problem.read(text) == [case]
    (answer,) = OwnProgram(problem.solution).answers(problem, [case])
    assert is_among(problem, answer, problem.brute_force(case))


def right_attempts(problem):
    return [each for each in problem.attempts.values() if each.verdict == "AC"]


def check_pinned(problem, programs, trials):
    programs = [runnable(each) for each in programs if each.language == "python" or has_compiler()]
    for trial in trials:
        assert text_digest(trial.input) in problem.pins.answers, f"run: make pin SLUG={problem.slug}"
        for program in programs:
            assert trial.accepts(program.output(trial.input)), f"{program.path} on\n{trial.input[:300]}"


def test_the_solutions_give_the_pinned_answers_on_the_mid_size_inputs(problem):
    trials = Inputs(problem).mid_size
    assert trials
    assert problem.larger_inputs.LARGEST
    check_pinned(problem, problem.solutions, trials)


@pytest.mark.sweep
@pytest.mark.parametrize("slug", [slug for slug in slugs() if right_attempts(load(slug))])
def test_the_right_attempts_give_the_pinned_answers(slug):
    problem = load(slug)
    inputs = Inputs(problem)
    light = map(inputs.largest, largest_names(problem, Effort(skips_cpp_only=True)))
    check_pinned(problem, right_attempts(problem), [*inputs.mid_size, *light])


def small_trials(problem):
    inputs = Inputs(problem)
    batches = inputs.batches([*inputs.tiny_sample(40), *inputs.random_sample(10)])
    return [*inputs.examples, *map(inputs.by_brute_force, batches)]


def test_the_cpp_solution_meets_the_brute_force_on_a_sample(problem):
    need_compiler()
    _, in_cpp = map(runnable, problem.solutions)
    for trial in small_trials(problem):
        assert trial.accepts(in_cpp.output(trial.input)), trial.input


@pytest.mark.sweep
def test_the_pins_are_what_both_languages_and_the_brute_force_give_today(problem):
    need_compiler()
    assert find_pins(problem) == problem.pins, f"run: make pin SLUG={problem.slug}"


@pytest.mark.sweep
def test_the_cpp_solution_is_clean_under_the_sanitizers(problem):
    need_compiler()
    inputs, program = Inputs(problem), compiled(problem.solutions[1], SANITIZED)
    for trial in (*small_trials(problem), *inputs.mid_size, *inputs.all_largest()):
        assert trial.accepts(program.output(trial.input)), trial.input[:300]


@pytest.mark.sweep
def test_every_mutant_is_rejected_or_listed_as_harmless(problem):
    assert list(complaints(problem)) == []


def test_solution_passes_the_examples_on_pypy(problem, pypy):
    for example in problem.spec.examples:
        output = Process(problem.solution, pypy, "-I", problem.solution.path).run(example.input)
        assert is_right(problem, problem.read(example.input), output, example.output)


def imports(path, **options):
    for node in ast.walk(ast.parse(path.read_bytes(), path, **options)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_programs_stand_alone_in_python_39_syntax(problem):
    for program in (each.path for each in problem.programs if each.language == "python"):
        for name in imports(program, feature_version=(3, 9)):
            assert name.split(".")[0] in sys.stdlib_module_names, f"{program} imports {name}"


@pytest.mark.parametrize(("file", "barred"), [("rules.py", {"inputs"}), ("inputs.py", set())])
def test_rules_and_inputs_do_not_import_a_solution(problem, file, barred):
    for name in imports(problem.folder / file):
        assert not {"solution", "attempts", "checker", *barred} & set(name.split(".")), name


def test_no_import_is_left_from_a_copied_problem(problem):
    others = tuple(f"solutions.problems.{slug}." for slug in slugs() if slug != problem.slug)
    for path in problem.folder.glob("*.py"):
        for name in imports(path):
            assert not name.startswith(others), f"{path} imports {name}; code that problems share belongs in kit/"

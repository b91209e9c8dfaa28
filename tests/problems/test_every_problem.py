"""The checks that every problem folder gets. `pytest -k SLUG` runs one problem's."""

import ast
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solutions.judge.compare import is_right
from solutions.judge.inprocess import OwnProgram
from solutions.judge.survey import survey
from solutions.problems import load, slugs


@pytest.fixture(params=slugs())
def problem(request):
    return load(request.param)


def programs(problem):
    return [problem.solution, *map(problem.attempt, problem.spec.attempts)]


def test_programs_agree_with_brute_force_or_fail_as_declared(problem):
    found = survey(problem)
    assert found.tiny > 0
    assert found.random > 0
    assert any(attempt.verdict != "AC" for attempt in problem.spec.attempts.values())


@pytest.mark.parametrize("slug", slugs())
@settings(max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(rng=st.randoms(use_true_random=False))
def test_solution_agrees_with_brute_force_on_generated_cases(slug, rng):
    problem = load(slug)
    case = problem.rules.random_case(rng)
    text = problem.write([case])
    assert problem.read(text) == [case]
    assert OwnProgram(problem.solution).run(text) in problem.brute_force(case)


def run(interpreter, program, text):
    done = subprocess.run([interpreter, "-I", program], input=text, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, f"{program}: {done.stderr[-2000:]}"
    return done.stdout


def test_solution_runs_on_the_largest_inputs(problem):
    assert problem.rules.LARGEST
    for name in problem.rules.LARGEST:
        cases = problem.largest_cases(name)
        text = problem.write(cases)
        assert problem.read(text) == cases, name
        output = run(sys.executable, problem.solution, text)
        assert output.strip(), name
        if problem.spec.cases:
            assert len(output.splitlines()) == len(cases), name
        if problem.checker:
            assert is_right(problem, cases, output, output), name
        for attempt, declared in problem.spec.attempts.items():
            if declared.verdict == "AC":
                other = run(sys.executable, problem.attempt(attempt), text)
                assert is_right(problem, cases, other, output), f"{attempt} on {name}"


def test_solution_passes_the_examples_on_pypy(problem, pypy):
    for example in problem.spec.examples:
        output = run(pypy, problem.solution, example.input)
        assert is_right(problem, problem.read(example.input), output, example.output)


def imports(path, **options):
    for node in ast.walk(ast.parse(path.read_bytes(), path, **options)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_programs_stand_alone_in_python_39_syntax(problem):
    for program in programs(problem):
        for name in imports(program, feature_version=(3, 9)):
            assert name.split(".")[0] in sys.stdlib_module_names, f"{program} imports {name}"


def test_rules_do_not_import_a_solution(problem):
    for name in imports(problem.folder / "rules.py"):
        assert not {"solution", "attempts", "checker"} & set(name.split(".")), name


def test_no_import_is_left_from_a_copied_problem(problem):
    others = tuple(f"solutions.problems.{slug}." for slug in slugs() if slug != problem.slug)
    for path in problem.folder.glob("*.py"):
        for name in imports(path):
            assert not name.startswith(others), f"{path} imports {name}; code that problems share belongs in kit/"

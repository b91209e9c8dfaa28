"""When an output counts as right."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from solutions.problems import Problem
from solutions.problems.model.dialogue import WON
from solutions.problems.model.problem import Case


def tidy(output: str) -> str:
    """Drop what never matters: CR before LF, spaces and tabs at the end of a line, and empty lines at the end."""
    return "\n".join(line.rstrip(" \t\r") for line in output.split("\n")).rstrip("\n")


def canonical(problem: Problem, output: str) -> str:
    """The same text for all outputs that the problem's judge takes to be the same."""
    return tidy(output).lower() if problem.spec.any_case else tidy(output)


def is_right(problem: Problem, cases: Sequence[Case], output: str, expected: str) -> bool:
    """Is `output` as good as `expected`, a right answer to the input that holds `cases`?"""
    if problem.interactor:
        return output == WON
    if problem.checker:
        (case,) = cases
        return problem.checker(case, tidy(output))
    return is_among(problem, output, [expected])


def is_among(problem: Problem, output: str, right: Collection[str]) -> bool:
    if output in right:
        return True
    if tolerance := problem.spec.tolerance:
        return any(is_near(output, each, tolerance) for each in right)
    return canonical(problem, output) in {canonical(problem, each) for each in right}


def is_near(output: str, expected: str, tolerance: float) -> bool:
    try:
        pairs = zip(output.split(), expected.split(), strict=True)
        return all(ours == theirs or abs(float(ours) - float(theirs)) <= tolerance for ours, theirs in pairs)
    except ValueError:
        return False


def first_difference(output: str, expected: str) -> int:
    """The index of the first line that differs, or the number of lines if none does. Letter case counts last."""
    pairs = list(zip_longest(tidy(output).split("\n"), tidy(expected).split("\n"), fillvalue=""))
    differing = [index for index, (ours, theirs) in enumerate(pairs) if ours != theirs]
    return min(differing, key=lambda index: len(set(map(str.lower, pairs[index]))) == 1, default=len(pairs))

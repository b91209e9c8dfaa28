"""When an output counts as right."""

from collections.abc import Sequence
from itertools import zip_longest

from solutions.problems import Problem
from solutions.problems.kit.problem import Case


def tidy(output: str) -> str:
    """Drop what never matters: CR before LF, spaces and tabs at the end of a line, and empty lines at the end."""
    return "\n".join(line.rstrip(" \t\r") for line in output.split("\n")).rstrip("\n")


def is_right(problem: Problem, cases: Sequence[Case], output: str, expected: str) -> bool:
    """Is `output` as good as `expected`, a right answer to the input that holds `cases`?"""
    if problem.checker:
        (case,) = cases
        return problem.checker(case, tidy(output))
    return tidy(output) == tidy(expected)


def first_difference(output: str, expected: str) -> int:
    """The index of the first line that differs, or the number of lines if none does."""
    pairs = list(zip_longest(tidy(output).split("\n"), tidy(expected).split("\n")))
    return next((index for index, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))

"""Turn a failing input into a smaller one that is still valid and still fails."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from solutions.judge.simplify import fewer_parts, smaller_everywhere, smaller_items, stretches
from solutions.problems import Problem
from solutions.problems.model.problem import Case

Cases = Sequence[Case]


def measure(problem: Problem, cases: Cases) -> tuple[int, int, str]:
    """`Problem.size`, for a whole input."""
    words, magnitudes, texts = zip(*map(problem.size, cases), strict=True)
    return sum(words), sum(magnitudes), "".join(texts)


def fewer_cases(cases: Cases) -> Iterator[Cases]:
    for start, end in stretches(len(cases)) if len(cases) > 1 else ():
        yield [*cases[:start], *cases[end:]]


def each_case(simplifier: Callable[[Case], Iterator[Case]], cases: Cases) -> Iterator[Cases]:
    for index, case in enumerate(cases):
        yield from ([*cases[:index], new, *cases[index + 1 :]] for new in simplifier(case))


def all_cases_at_once(cases: Cases) -> Iterable[Cases]:
    return smaller_everywhere(tuple(cases)) if len(cases) > 1 else ()


PASSES: list[Callable[[Cases], Iterable[Cases]]] = [
    fewer_cases,
    partial(each_case, fewer_parts),
    all_cases_at_once,
    partial(each_case, smaller_everywhere),
    partial(each_case, smaller_items),
]


def shrink(problem: Problem, cases: Cases, fails: Callable[[Cases], bool], seconds: float) -> Cases:
    """The smallest cases found within `seconds` for which `fails` holds. It is only asked about valid inputs."""
    deadline = time.monotonic() + seconds
    size = measure(problem, cases)
    tried: set[int] = set()

    def improved(proposal: Cases) -> Cases | None:
        try:
            text = problem.write(proposal)
            if hash(text) in tried:
                return None
            tried.add(hash(text))
            valid = problem.read(text)
        except (ValueError, LookupError, TypeError):  # `write` was never meant for a case of the wrong shape.
            return None
        return valid if measure(problem, valid) < size and fails(valid) else None

    settled = False
    while not settled:
        settled = True
        for propose in PASSES:
            proposals = iter(propose(cases))
            while (proposal := next(proposals, None)) is not None:
                if time.monotonic() >= deadline:
                    return cases
                if smaller := improved(proposal):
                    cases, size, settled = smaller, measure(problem, smaller), False
                    proposals = iter(propose(cases))
    return cases

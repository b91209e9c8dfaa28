"""The one route through the chapters and problems, worked out from their order, levels and techniques."""

from dataclasses import dataclass
from functools import cache
from typing import get_args

from solutions.problems import Problem, all_problems
from solutions.problems.model.spec import Technique
from solutions.site.pages.levels import rising
from solutions.site.pages.navigation import in_order
from solutions.site.pages.page import Page, page_names

CHAPTERS_PER_STAGE = 4
"""A stage's problems are mixed after all its chapters, so that a problem's place does not tell its technique."""
EARLIEST_STAGE = {1: 1, 2: 1, 3: 3, 4: 4, 5: 5}
"""By level."""
FIRST_PROBLEM = "harlequin"
"""Its page walks through the first chapter's method, so it comes right after that chapter."""


@dataclass(frozen=True)
class Step:
    name: str
    """Of its page."""
    stage: int
    problem: Problem | None = None

    @property
    def key(self) -> str:
        """What a reader's progress is stored under."""
        return self.problem.slug if self.problem else self.name.removesuffix(".md").replace("/", ":")


@cache
def chapters() -> tuple[str, ...]:
    """The techniques that have a chapter, in the order of the course."""
    pages = in_order([Page(name, "en") for name in page_names("en")], "learn")
    return tuple(page.file.stem for page in pages if page.file.stem in get_args(Technique))


def lay_out(techniques: tuple[str, ...], problems: list[Problem]) -> list[Step]:
    stages = {name: index // CHAPTERS_PER_STAGE + 1 for index, name in enumerate(techniques)}
    last = max(stages.values())

    def stage_of(problem: Problem) -> int:
        needed = (stages.get(name, last) for name in problem.spec.techniques)
        return 1 if problem.slug == FIRST_PROBLEM else min(last, max(EARLIEST_STAGE[problem.spec.level], *needed))

    first, *later = (Step(f"learn/{name}.md", stage) for name, stage in stages.items())
    solving = [Step(f"problems/{each.slug}.md", stage_of(each), each) for each in sorted(problems, key=rising)]
    opening = [first, *(step for step in solving if step.key == FIRST_PROBLEM)]
    return opening + sorted((step for step in later + solving if step not in opening), key=lambda step: step.stage)


@cache
def route() -> tuple[Step, ...]:
    return tuple(lay_out(chapters(), all_problems()))


def step_of(page: Page) -> Step | None:
    return next((step for step in route() if step.name == page.name), None)

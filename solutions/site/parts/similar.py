"""The problems that are most like a problem, on this site and in the practice lists."""

from collections.abc import Sequence

from solutions.games.language import tr
from solutions.problems import Problem, all_problems
from solutions.site.pages.levels import difficulty, rising
from solutions.site.pages.page import Page
from solutions.site.pages.practice import Entry, practice_elsewhere
from solutions.site.parts.more_practice import facts

SHOWN = 3
FROM_THE_SITE = 2
"""Unless the practice lists have too few."""


def distance(problem: Problem, techniques: Sequence[str], hardness: tuple[int, float]) -> tuple[bool, bool, float]:
    """The same main technique counts most, then having it at all, then a like difficulty."""
    main, (level, within) = problem.spec.techniques[0], rising(problem)
    gap = abs(hardness[0] - level) + abs(hardness[1] - within) / 2
    return techniques[0] != main, main not in techniques, gap


def most_like(
    problem: Problem, problems: list[Problem], practice: Sequence[tuple[str, Entry]]
) -> tuple[list[Problem], list[Entry]]:
    """Only problems that share a technique with it."""
    own = set(problem.spec.techniques)
    here = [other for other in problems if other.slug != problem.slug and own & set(other.spec.techniques)]
    here.sort(key=lambda other: distance(problem, other.spec.techniques, rising(other)))
    listed = [(chapter, entry) for chapter, entry in practice if chapter in own]
    listed.sort(key=lambda row: distance(problem, [row[0]], difficulty(row[1].level, row[1].source)))
    elsewhere = [entry for _, entry in listed[: SHOWN - min(len(here), FROM_THE_SITE)]]
    return here[: SHOWN - len(elsewhere)], elsewhere


def similar_problems(page: Page) -> str:
    here, elsewhere = most_like(page.problem, all_problems(), practice_elsewhere())
    rows = [(other.spec.title, page.href(f"problems/{other.slug}.md"), other.spec.level, None) for other in here]
    links = [*rows, *((entry.title, entry.url, entry.level, entry.source) for entry in elsewhere)]
    if not links:
        return ""
    return f"\n\n## {tr('Similar problems', '類題')} {{#similar}}" + page.render(
        "similar", rows=[(title, href, facts(level, source)) for title, href, level, source in links]
    )

"""The route on the pages: all of it, what to do next, and the steps on either side of a page."""

from itertools import groupby

from solutions.games.language import tr
from solutions.site.pages.directives import closing_section, part
from solutions.site.pages.navigation import level_name, stage_name
from solutions.site.pages.page import Page
from solutions.site.pages.route import Step, route, step_of
from solutions.site.pages.syntax import Directive
from solutions.site.parts.progress import badge_labels


def described(page: Page, step: Step) -> dict[str, object]:
    """As `next-up.js` reads it. A chapter has no level."""
    return {
        "key": step.key,
        "title": Page(step.name, page.language).short_title,
        "href": page.href(step.name),
        "stage": step.stage,
        "level": level_name(step.problem.spec.level) if step.problem else "",
    }


@part
def stages(page: Page, directive: Directive) -> str:
    """The whole route, with the reader's progress."""
    found = [
        (f"## {stage_name(number)} {{#stage-{number}}}", stage_name(number), [described(page, step) for step in steps])
        for number, steps in groupby(route(), lambda step: step.stage)
    ]
    return page.render("stages", stages=found, labels=badge_labels())


@part
def next_up(page: Page, directive: Directive) -> str:
    """The first problem of the route that the reader has not done, what to read for it, and what is due for review."""
    return page.render("next_up", steps=[described(page, step) for step in route()])


@closing_section
def neighbours(page: Page) -> str:
    if not (step := step_of(page)):
        return ""
    steps = route()
    index = steps.index(step)
    sides = [
        ("prev", index - 1, tr("Previous problem", "前の問題"), tr("Previous chapter", "前の章")),
        ("next", index + 1, tr("Next problem", "次の問題"), tr("Next chapter", "次の章")),
    ]
    links = [
        (relation, problem if steps[place].problem else chapter, described(page, steps[place]))
        for relation, place, problem, chapter in sides
        if 0 <= place < len(steps)
    ]
    return page.render("neighbours", links=links)

"""A statement, and the question of which technique it needs."""

from solutions.site.pages.directives import part
from solutions.site.pages.navigation import stage_name
from solutions.site.pages.page import Page
from solutions.site.pages.route import route
from solutions.site.pages.syntax import Directive
from solutions.site.parts.route import described


@part
def drill(page: Page, directive: Directive) -> str:
    """The statements are not here: the script takes each from its problem's page."""
    problems = [
        {**described(page, step), "techniques": [f"learn:{name}" for name in step.problem.spec.techniques]}
        for step in route()
        if step.problem
    ]
    return page.render(
        "drill",
        problems=problems,
        chapters=[described(page, step) for step in route() if not step.problem],
        stages={step.stage: stage_name(step.stage) for step in route()},
    )

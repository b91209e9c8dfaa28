"""A chapter's list of problems on other judges."""

from solutions.problems.model.spec import Source
from solutions.site.pages.directives import part
from solutions.site.pages.levels import published_rating
from solutions.site.pages.navigation import level_name
from solutions.site.pages.page import Page
from solutions.site.pages.practice import FOLDER, read_practice
from solutions.site.pages.syntax import Directive
from solutions.site.publish.problem_names import usual_name


def facts(level: int, source: Source | None) -> str:
    name = usual_name(source) if source else ""
    return " · ".join(filter(None, [name, level_name(level), published_rating(source)]))


@part
def more_practice(page: Page, directive: Directive) -> str:
    entries = read_practice(FOLDER / f"{page.file.stem}.toml")
    rows = [(entry, facts(entry.level, entry.source)) for entry in entries]
    return page.render("more_practice", rows=rows, is_rated=any(entry.rating is not None for entry in entries))

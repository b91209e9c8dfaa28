"""Lists of problems and of pages."""

from solutions.games.language import tr
from solutions.problems import all_problems
from solutions.site.navigation import all_pages, in_order
from solutions.site.page import Page
from solutions.site.registry import part
from solutions.site.syntax import Directive, table


@part
def problems(page: Page, directive: Directive) -> str:
    """All problems, easiest first; in a chapter, those that use its technique."""
    technique = page.file.stem if page.name.startswith("learn/") else None
    rows = [
        [
            f"[{problem.spec.title}]({page.link(f'problems/{problem.slug}.md')})",
            str(problem.spec.level),
            f"{source.judge} {source.id}" if (source := problem.spec.source) else "–",
        ]
        for problem in all_problems()
        if technique in (None, *problem.spec.techniques)
    ]
    return table([tr("Problem", "問題"), tr("Level", "レベル"), tr("Source", "出典")], rows)


@part
def pages(page: Page, directive: Directive) -> str:
    """The other pages of this page's folder, each with the `description` of its front matter."""
    siblings = [other for other in in_order(all_pages(), page.name.rpartition("/")[0]) if other.name != page.name]
    rows = [[f"[{other.title}]({page.link(other.name)})", other.meta.get("description", "")] for other in siblings]
    return table([tr("Page", "ページ"), tr("What it covers", "内容")], rows)

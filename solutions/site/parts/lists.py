"""Lists of problems and of pages."""

from solutions.games.language import tr
from solutions.problems import Problem, all_problems
from solutions.site.pages.directives import part
from solutions.site.pages.levels import LEVEL_STARTS, published_rating, rating_range, rising
from solutions.site.pages.navigation import all_pages, in_order
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.route import FIRST_PROBLEM, chapters
from solutions.site.pages.syntax import Directive, table
from solutions.site.parts.progress import badge_labels


def judge_of(problem: Problem) -> tuple[str, str]:
    """The filter's value, which is the same in both languages, and its label."""
    source = problem.spec.source
    return (source.judge, source.judge) if source else ("none", tr("On no judge", "ジャッジなし"))


def technique_names(listed: list[Problem]) -> dict[str, str]:
    """The titles, without subtitles, of the chapters that these problems use, in the order of the course."""
    used = {technique for problem in listed for technique in problem.spec.techniques}
    chapters = (chapter for chapter in in_order(all_pages(), "learn") if chapter.file.stem in used)
    return {chapter.file.stem: chapter.short_title for chapter in chapters}


def filters(listed: list[Problem], techniques: dict[str, str]) -> dict[str, dict[str, str]]:
    """The options of each drop-down."""
    progress = {
        "todo": tr("Not done", "記録なし"),
        **badge_labels(),
        "unaccepted": tr("No AC yet", "未 AC"),
    }
    levels = {str(problem.spec.level): str(problem.spec.level) for problem in listed}
    judges = dict(sorted(map(judge_of, listed)))
    return {"level": levels, "judge": judges, "progress": progress, "technique": techniques}


def problem_row(page: Page, problem: Problem, techniques: dict[str, str]) -> dict[str, object]:
    spec, (judge, label) = problem.spec, judge_of(problem)
    return {
        "slug": problem.slug,
        "spec": spec,
        "href": page.href(f"problems/{problem.slug}.md"),
        "judge": judge,
        "source": f"{judge} {spec.source.id}" if spec.source else label,
        "rating": published_rating(spec.source),
        "techniques": [techniques[name] for name in spec.techniques if name in techniques],
    }


def given_away(chapter: Page, listed: list[Problem]) -> list[str]:
    """The problems whose answer the chapter states."""
    slugs, known = chapter.meta.get("gives_away", []), [problem.slug for problem in listed]
    if not isinstance(slugs, list):
        raise PageError(f"gives_away must be a list, like [stones, john]; found {slugs!r}")
    for slug in slugs:
        if slug not in known:
            raise PageError(f"gives_away names {slug!r}, but the problems of this chapter are {', '.join(known)}")
    return slugs


@part
def problems(page: Page, directive: Directive) -> str:
    """All problems, easiest first, with filters; in a chapter, those that use its technique.

    The first chapter starts with the problem that the route starts with.
    """
    in_chapter = page.name.startswith("learn/")
    listed = [problem for problem in all_problems() if not in_chapter or page.file.stem in problem.spec.techniques]
    opens_the_route = in_chapter and page.file.stem == chapters()[0]
    listed.sort(key=lambda problem: (opens_the_route and problem.slug != FIRST_PROBLEM, rising(problem)))
    techniques = {} if in_chapter else technique_names(listed)
    return page.render(
        "problem_list",
        labels=badge_labels(),
        filters=None if in_chapter else filters(listed, techniques),
        given_away=given_away(page, listed),
        rows=[problem_row(page, problem, techniques) for problem in listed],
    )


@part
def levels(page: Page, directive: Directive) -> str:
    """The ratings that each level stands for."""
    rows = [[str(level), *(rating_range(judge, level) for judge in LEVEL_STARTS)] for level in range(1, 6)]
    return table([tr("Level", "レベル"), *LEVEL_STARTS], rows)


@part
def pages(page: Page, directive: Directive) -> str:
    """The other pages of this page's folder, each with the `description` of its front matter."""
    siblings = [other for other in in_order(all_pages(), page.name.rpartition("/")[0]) if other.name != page.name]
    rows = [[f"[{other.title}]({page.link(other.name)})", other.meta.get("description", "")] for other in siblings]
    return table([tr("Page", "ページ"), tr("What it covers", "内容")], rows)

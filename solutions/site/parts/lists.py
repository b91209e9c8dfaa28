"""Lists of problems and of pages."""

import re
from html import escape

from solutions.games.language import tr
from solutions.problems import Problem, all_problems
from solutions.site.navigation import all_pages, in_order
from solutions.site.page import Page
from solutions.site.parts.progress import json_attribute, ratings
from solutions.site.registry import part
from solutions.site.syntax import Directive, table


def judge_of(problem: Problem) -> tuple[str, str]:
    """The filter's value, which is the same in both languages, and its label."""
    source = problem.spec.source
    return (source.judge, source.judge) if source else ("none", tr("On no judge", "ジャッジなし"))


def technique_names(listed: list[Problem]) -> dict[str, str]:
    """The titles, without subtitles, of the chapters that these problems use, in the order of the course."""
    used = {technique for problem in listed for technique in problem.spec.techniques}
    chapters = (chapter for chapter in in_order(all_pages(), "learn") if chapter.file.stem in used)
    return {chapter.file.stem: re.split("[:：]", chapter.title)[0] for chapter in chapters}


def drop_down(name: str, label: str, options: dict[str, str], classes: str = "") -> str:
    choices = {"": tr("All", "すべて"), **options}.items()
    items = "".join(f'<option value="{escape(value)}">{escape(text)}</option>' for value, text in choices)
    return f'<label class="scripted {classes}">{label} <select name="{name}" disabled>{items}</select></label>'


def filters(listed: list[Problem], techniques: dict[str, str]) -> str:
    levels = [str(problem.spec.level) for problem in listed]
    progress = {
        "todo": tr("Not done", "記録なし"),
        **ratings(),
        "accepted": "AC",
        "unaccepted": tr("No AC yet", "未 AC"),
    }
    controls = [
        drop_down("level", tr("Level", "レベル"), {level: level for level in levels}),
        drop_down("judge", tr("Judge", "ジャッジ"), dict(sorted(map(judge_of, listed)))),
        drop_down("progress", tr("Progress", "進捗"), progress),
        f'<label><input type="checkbox">{tr("Show techniques (spoilers)", "手法を表示する（ネタバレ）")}</label>',
        drop_down("technique", tr("Technique", "手法"), techniques, "on-request"),
    ]
    return f'<form autocomplete="off">{"".join(controls)}<p class="scripted" role="status">&nbsp;</p></form>'


def problem_row(page: Page, problem: Problem, techniques: dict[str, str]) -> str:
    spec, (judge, label) = problem.spec, judge_of(problem)
    source = f"{judge} {spec.source.id}" if spec.source else label
    used = " · ".join(techniques[name] for name in spec.techniques if name in techniques)
    facts = {"slug": problem.slug, "level": str(spec.level), "judge": judge, "technique": "|".join(spec.techniques)}
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in facts.items())
    return (
        f'<tr{data}><td><a href="{page.href(f"problems/{problem.slug}.md")}">{escape(str(spec.title))}</a>'
        f'<small>{escape(source)}</small><small class="on-request">{escape(used)}</small></td>'
        f'<td>{spec.level}</td><td class="scripted">–</td></tr>'
    )


@part
def problems(page: Page, directive: Directive) -> str:
    """All problems, easiest first, with filters; in a chapter, those that use its technique."""
    in_chapter = page.name.startswith("learn/")
    listed = [problem for problem in all_problems() if not in_chapter or page.file.stem in problem.spec.techniques]
    techniques = {} if in_chapter else technique_names(listed)
    labels = json_attribute({**ratings(), "accepted": "AC"})
    return page.raw(
        f'<div class="progress problem-list" data-widget="problem-list" data-labels="{labels}">'
        + ("" if in_chapter else filters(listed, techniques))
        + f'<table class="problems"><thead><tr><th>{tr("Problem", "問題")}</th><th>{tr("Level", "レベル")}</th>'
        + f'<th class="scripted">{tr("Progress", "進捗")}</th></tr></thead><tbody>'
        + "".join(problem_row(page, problem, techniques) for problem in listed)
        + "</tbody></table></div>"
    )


@part
def pages(page: Page, directive: Directive) -> str:
    """The other pages of this page's folder, each with the `description` of its front matter."""
    siblings = [other for other in in_order(all_pages(), page.name.rpartition("/")[0]) if other.name != page.name]
    rows = [[f"[{other.title}]({page.link(other.name)})", other.meta.get("description", "")] for other in siblings]
    return table([tr("Page", "ページ"), tr("What it covers", "内容")], rows)

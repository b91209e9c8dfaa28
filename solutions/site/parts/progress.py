"""A reader's progress: the self-assessment, what to do next, and export and import."""

import json
from html import escape

from solutions.games.language import tr
from solutions.problems import all_problems
from solutions.site.navigation import level_name
from solutions.site.page import Page
from solutions.site.registry import closing_section, part
from solutions.site.syntax import Directive


def ratings() -> dict[str, str]:
    return {
        "understood": tr("Understood", "完全理解"),
        "mostly": tr("Mostly understood", "おおむね理解"),
        "review": tr("Review again", "要復習"),
    }


def json_attribute(value: object) -> str:
    return escape(json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def without_javascript() -> str:
    notice = tr("Keeping your progress needs JavaScript.", "進捗の記録には JavaScript が必要です。")
    return f"<noscript><p>{notice}</p></noscript>"


@closing_section
def assessment(page: Page) -> str:
    title, problems = tr("How did it go?", "自己評価"), page.link("problems/index.md")
    buttons = "".join(
        f'<button type="button" value="{rating}" aria-pressed="false" disabled>{label}</button>'
        for rating, label in ratings().items()
    )
    widget = page.raw(
        f'<div class="progress" data-widget="assessment" data-slug="{page.slug}">'
        f'<div class="scripted" role="group" aria-label="{title}">{buttons}</div>'
        f'<p class="accepted"></p>{without_javascript()}</div>'
    )
    note = tr(
        f"Your choice stays in this browser, and shows in [the problem list]({problems}). Press it again to clear it.",
        f"評価はこのブラウザに保存され、[問題一覧]({problems})に表示されます。もう一度押すと取り消せます。",
    )
    return page.screen_only(f"## {title} {{#assessment}}{widget}{note}\n{{.facts}}")


@part
def next_up(page: Page, directive: Directive) -> str:
    """The easiest problem that the reader has not done, and those marked for review."""
    problems = [
        {
            "slug": problem.slug,
            "title": str(problem.spec.title),
            "href": page.href(f"problems/{problem.slug}.md"),
            "level": level_name(problem.spec.level),
        }
        for problem in all_problems()
    ]
    first = problems[0]
    return page.raw(
        f'<div class="progress next-up" data-widget="next-up" data-problems="{json_attribute(problems)}">'
        f'<p class="next-problem"><b>{tr("First problem", "最初の問題")}</b> '
        f'<a href="{first["href"]}">{escape(first["title"])}</a> <small>{first["level"]}</small></p>'
        f'<div class="to-review" hidden><p><b>{ratings()["review"]}</b></p><ul></ul></div></div>'
    )


@part
def transfer(page: Page, directive: Directive) -> str:
    """Buttons to export and import progress."""
    set_aside = tr(
        "Some stored data could not be read. It is kept apart, and an export includes it.",
        "保存データの一部が読み取れませんでした。その部分は消さずに残してあり、エクスポートにも含まれます。",
    )
    return page.raw(
        '<div class="progress" data-widget="transfer"><div class="scripted">'
        f'<button type="button" name="export" disabled>{tr("Export", "エクスポート")}</button>'
        f'<button type="button" name="import" disabled>{tr("Import…", "インポート…")}</button>'
        '<input type="file" hidden></div>'
        f'<p role="status"></p><p class="set-aside" hidden>{set_aside}</p>{without_javascript()}</div>'
    )

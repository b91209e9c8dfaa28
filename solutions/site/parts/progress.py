"""A reader's progress: the self-assessment, and export and import."""

from solutions.games.language import tr
from solutions.site.pages.directives import closing_section, part
from solutions.site.pages.page import Page
from solutions.site.pages.route import step_of
from solutions.site.pages.syntax import Directive


def ratings() -> dict[str, str]:
    return {
        "understood": tr("Understood", "完全理解"),
        "mostly": tr("Mostly understood", "おおむね理解"),
        "review": tr("Review again", "要復習"),
    }


def badge_labels() -> dict[str, str]:
    return {**ratings(), "due": tr("Due for review", "復習の時期"), "accepted": "AC"}


@closing_section
def assessment(page: Page) -> str:
    if not (step := step_of(page)):
        return ""
    title, route = tr("How did it go?", "自己評価"), page.link("learn/route.md")
    widget = page.render("assessment", key=step.key, title=title, ratings=ratings())
    note = tr(
        f"Your choice stays in this browser, and shows on [the route]({route}). Press it again to clear it.",
        f"評価はこのブラウザに保存され、[学習ルート]({route})に表示されます。もう一度押すと取り消せます。",
    )
    return page.render("screen_only", body=f"## {title} {{#assessment}}{widget}{note}\n{{.facts}}")


@part
def transfer(page: Page, directive: Directive) -> str:
    """Buttons to export and import progress."""
    return page.render("transfer")

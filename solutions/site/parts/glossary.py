"""The glossary's page."""

from solutions.games.language import tr
from solutions.site.glossary import Term, read_glossary
from solutions.site.page import Page
from solutions.site.registry import part
from solutions.site.syntax import Directive


def entry(page: Page, term: Term) -> str:
    twin = f'<span lang="{tr("ja", "en")}">{tr(term.name.ja, term.name.en)}</span>'
    also = tr(", ", "、").join(term.also)
    return f"[{term.name}]({page.link(term.page)}){{#{term.anchor}}} · {twin}\n:   {term.meaning}" + (
        f"<br><small>{tr('Also: ', '別名・関連語：')}{also}</small>" if also else ""
    )


@part
def glossary(page: Page, directive: Directive) -> str:
    """Every term in both languages, with its meaning and a link to the page about it."""
    pieces = []
    for anchor, group in read_glossary().groups.items():
        pieces += [f"## {group.title} {{#{anchor}}}", *(entry(page, term) for term in group.terms)]
    return "\n\n".join(pieces)

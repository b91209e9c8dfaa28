"""The glossary's page."""

from solutions.site.pages.directives import part
from solutions.site.pages.glossary import Term, read_glossary
from solutions.site.pages.markup import markup
from solutions.site.pages.page import Page
from solutions.site.pages.syntax import Directive


def entry(page: Page, term: Term) -> str:
    twin, also = markup("term_twin", term=term), markup("term_also", term=term)
    return f"[{term.name}]({page.link(term.page)}){{#{term.anchor}}} · {twin}\n:   {term.meaning}{also}"


@part
def glossary(page: Page, directive: Directive) -> str:
    """Every term in both languages, with its meaning and a link to the page about it."""
    pieces = []
    for anchor, group in read_glossary().groups.items():
        pieces += [f"## {group.title} {{#{anchor}}}", *(entry(page, term) for term in group.terms)]
    return "\n\n".join(pieces)

"""The search index of each language."""

import json
import re
from pathlib import Path

from solutions.games.language import LANGUAGES, speaking, tr
from solutions.problems import all_problems
from solutions.site.cache import cached
from solutions.site.glossary import Term, read_glossary
from solutions.site.page import Page
from solutions.site.registry import publisher
from solutions.site.searchable import Section, sections

NOTHING = "(?!)"
AFTER_THE_STATEMENT = re.compile(r'<h[23] id="(?!statement")')


def problem_mentions() -> str:
    """A pattern for any problem's title, a link to its page, or an import from its folder."""
    problems = all_problems()
    titles = sorted({re.escape(getattr(problem.spec.title, code)) for problem in problems for code in LANGUAGES})
    slugs = "|".join(problem.slug for problem in problems)
    return rf"(?<![A-Za-z])({'|'.join(titles)}|problems[./]({slugs}))(?![A-Za-z_])"


def open_sections(page: Page, mentions: str) -> list[Section]:
    """A problem gives only its statement. Other pages give nothing that would tie a problem to a technique."""
    description = str(page.meta.get("description", ""))
    if page.slug:
        html, spoilers = AFTER_THE_STATEMENT.split(page.html)[0], NOTHING
    elif page.is_notebook and re.search(mentions, description):
        return [Section("", "")]
    else:
        html, spoilers = page.html, mentions
    found = cached(lambda: sections(html, spoilers), key=(html, spoilers))
    opening = [section.text for section in found if section.anchor == "top"]
    summary = [] if re.search(spoilers, description) else [description]
    parts = [*opening, *summary] if page.slug else [*summary, *opening]
    top = Section("", "", (" · " if page.slug else " ").join(parts).strip())
    return [top, *(section for section in found if section.anchor != "top" and section.text)]


def definition(term: Term) -> dict[str, object]:
    others = [name for name in term.names if name != str(term.name)]
    text = f"{term.meaning}{tr(' ({})', '（{}）').format(tr(', ', '、').join(others))}"
    return {**vars(Section(term.page.partition("#")[2], str(term.name), text)), "names": term.names}


def index(pages: list[Page]) -> list[dict[str, object]]:
    """Each page with its sections. A term's definition counts as a section of the page about it."""
    mentions, terms = problem_mentions(), read_glossary().terms
    kinds = {
        "problems": tr("Problem", "問題"),
        "learn": tr("Learn", "講座"),
        "notebooks": tr("Notebook", "ノートブック"),
        "manual": tr("Manual", "マニュアル"),
    }
    return [
        {
            "url": page.url,
            "title": page.title,
            "kind": "" if page.name.endswith("index.md") else kinds.get(page.name.partition("/")[0], ""),
            "sections": [
                *map(vars, open_sections(page, mentions)),
                *(definition(term) for term in terms if term.page.partition("#")[0] == page.name),
            ],
        }
        for page in pages
    ]


@publisher
def search_indexes(site: Path, pages: list[Page]) -> None:
    folder = site / "assets" / "search"
    folder.mkdir(parents=True, exist_ok=True)
    for language in LANGUAGES:
        with speaking(language):
            entries = index([page for page in pages if page.language == language])
        text = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
        (folder / f"{language}.json").write_text(text, encoding="utf-8")

"""The search index of each language."""

import json
import re
from pathlib import Path

from solutions.games.language import LANGUAGES, speaking, tr
from solutions.problems import all_problems
from solutions.site.pages.glossary import Term, read_glossary
from solutions.site.pages.page import Page
from solutions.site.pages.practice import practice_elsewhere
from solutions.site.publish.problem_names import identity
from solutions.site.publish.searchable import Section, sections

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
    found = sections(html, spoilers)
    opening = [section.text for section in found if section.anchor == "top"]
    summary = [] if re.search(spoilers, description) else [description]
    parts = [*opening, *summary] if page.slug else [*summary, *opening]
    top = Section("", "", (" · " if page.slug else " ").join(parts).strip())
    return [top, *(section for section in found if section.anchor != "top" and section.text)]


def problem_facts(page: Page) -> dict[str, object]:
    """A problem is found by its title in either language, and by its names on its judge."""
    spec = page.problem.spec
    titles = list(dict.fromkeys([spec.title.en, spec.title.ja]))
    return {"titles": titles, **({"problem": identity(spec.source)} if spec.source else {})}


def definition(term: Term, place: str) -> dict[str, object]:
    others = [name for name in term.names if name != str(term.name)]
    text = f"{term.meaning}{tr(' ({})', '（{}）').format(tr(', ', '、').join(others))}"
    return {**vars(Section(place.partition("#")[2], str(term.name), text)), "names": term.names}


def practice_entries(language: str) -> list[dict[str, object]]:
    """Found by title, name and address. Neither the hint nor the chapter's name is shown."""
    return [
        {
            "url": Page(f"learn/{chapter}.md", language).url + f"#{entry.anchor}",
            "title": entry.title,
            "kind": tr("Practice problem (the link reveals its technique)", "練習問題（開くと手法がわかります）"),
            "sections": [vars(Section("", "", f"{entry.judge} {entry.id}"))],
            "problem": identity(entry.source),
        }
        for chapter, entry in practice_elsewhere()
    ]


def index(pages: list[Page]) -> list[dict[str, object]]:
    """Each page with its sections. A term's definition counts as a section of the page about it."""
    mentions = problem_mentions()
    places = [(term, place) for term in read_glossary().terms for place in (term.page, *term.other_pages)]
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
            "kind": "" if page.is_index else kinds.get(page.name.partition("/")[0], ""),
            "sections": [
                *map(vars, open_sections(page, mentions)),
                *(definition(term, place) for term, place in places if place.partition("#")[0] == page.name),
            ],
            **(problem_facts(page) if page.slug else {}),
        }
        for page in pages
    ]


def search_index(site: Path, pages: list[Page], language: str) -> None:
    folder = site / "assets" / "search"
    folder.mkdir(parents=True, exist_ok=True)
    with speaking(language):
        entries = index([page for page in pages if page.language == language]) + practice_entries(language)
    text = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    (folder / f"{language}.json").write_text(text, encoding="utf-8")

"""Keep the two languages in step.

Each page's front matter holds `translation:`, a hash of the other language's text as it was when someone last
confirmed that the two agree. Run this module with page names to confirm them.
"""

import hashlib
import re
import sys

from solutions.games.language import LANGUAGES
from solutions.problems import slugs
from solutions.site.pages.comments import without_comments
from solutions.site.pages.page import FRONT_MATTER, Page, PageError, page_names
from solutions.site.pages.syntax import Directive, Fence, blocks
from solutions.site.paths import DOCS

STAMP = re.compile(r"^translation:.*\n", re.MULTILINE)
LANDMARK = re.compile(r"(#+) .*?(\{#[\w-]+\})?\s*$|\s*((?:\?\?\?\+?|!!!) \w+)")


def require_all_pages() -> None:
    """Without this, the i18n plugin would quietly show the other language in place of a missing page."""
    wanted = {name for language in LANGUAGES for name in page_names(language)}
    for name in sorted(wanted | {f"problems/{slug}.md" for slug in slugs()}):
        for language in LANGUAGES:
            if not (page := Page(name, language)).file.exists():
                raise PageError(f"{page.file} is missing: every page and every problem needs both languages")


def outline(page: Page) -> list[str]:
    """What both languages must share, in order: headings with their anchors, folds, directives, and code but for its comments."""
    found = []
    for block in blocks(page.body):
        if isinstance(block, Directive):
            found.append(f"@@ {block.name} {block.argument}".strip())
        elif isinstance(block, Fence):
            found.append(without_comments(block.code) if block.is_python else f"```{block.language}")
        elif match := LANDMARK.match(block):
            if match[1] and not match[2]:
                raise PageError(f"{page.file}: give the heading {block!r} an anchor, like {{#proof}}")
            found.append(" ".join(filter(None, match.groups())))
    return found


def stamp(page: Page) -> str:
    text = STAMP.sub("", page.text, count=1).removeprefix("---\n---\n").strip()
    return "t" + hashlib.sha256(text.encode()).hexdigest()[:11]


def require_same_outline(name: str) -> None:
    english, japanese = (Page(name, language) for language in LANGUAGES)
    for one, other in zip([*outline(english), "the end"], [*outline(japanese), "the end"], strict=False):
        if one != other:
            raise PageError(f"{english.file} has {one!r} where {japanese.file} has {other!r}")


def require_confirmed(name: str) -> None:
    english, japanese = (Page(name, language) for language in LANGUAGES)
    for page, other in ((english, japanese), (japanese, english)):
        if other.meta.get("translation") != stamp(page):
            raise PageError(
                f"{page.file} has changed since its translation was confirmed. "
                f"Bring {other.file} in line, then run: make confirm PAGES={name}"
            )


def confirm(name: str) -> None:
    english, japanese = (Page(name, language) for language in LANGUAGES)
    for page in (english, japanese):
        if not page.file.is_file():
            raise PageError(f"{page.file} is missing")
    require_same_outline(name)
    for page, other in ((english, japanese), (japanese, english)):
        text = STAMP.sub("", page.text, count=1) if FRONT_MATTER.match(page.text) else f"---\n---\n\n{page.text}"
        page.file.write_text(f"---\ntranslation: {stamp(other)}\n{text.partition(chr(10))[2]}", encoding="utf-8")


if __name__ == "__main__":
    try:
        if not sys.argv[1:]:
            raise PageError("name the pages, as in: make confirm PAGES=problems/harlequin.md")
        for argument in sys.argv[1:]:
            confirm(re.sub(rf"^(.*{DOCS.name}/)?({'|'.join(LANGUAGES)})/", "", argument))
    except PageError as error:
        sys.exit(str(error))

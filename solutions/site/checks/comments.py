"""Name what the catalogues of Japanese comments lack, and what they hold in vain.

Run this module to get the missing entries, ready to paste. Given files, it lists theirs, shown on a page or not.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from solutions.site.pages.api import paragraphs_on
from solutions.site.pages.comments import LEXERS, catalogue_for, passages, read_catalogue
from solutions.site.pages.listings import Listing, all_listings
from solutions.site.pages.page import Page, PageError, page_names
from solutions.site.paths import PACKAGE

Entries = dict[Path, list[str]]


def whole(path: Path) -> Listing:
    return Listing(path.read_text(encoding="utf-8-sig"), path)


def english_in(listings: Iterable[Listing]) -> Entries:
    """By the catalogue that it belongs in."""
    found: Entries = {}
    for shown in listings:
        if shown.path:
            homes = {each.text: path for path in shown.borrows_from for each in passages(whole(path).code)}
            for passage in passages(shown.code, shown.path.suffix):
                if passage.has_words:
                    found.setdefault(catalogue_for(homes.get(passage.text, shown.path)), []).append(passage.text)
    return found


def english_on_pages() -> Entries:
    pages = [Page(name, "ja") for name in page_names("ja")]
    found = english_in(shown for page in pages for _, shown in all_listings(page))
    for page in pages:
        for text, source in paragraphs_on(page):
            found.setdefault(catalogue_for(source), []).append(text)
    return found


def missing(wanted: Entries) -> Entries:
    lacking = {}
    for file, texts in wanted.items():
        catalogue = read_catalogue(file)
        lacking[file] = [text for text in dict.fromkeys(texts) if text not in catalogue]
    return {file: texts for file, texts in lacking.items() if texts}


def unused(folder: Path = PACKAGE) -> Entries:
    """Entries whose English is in no source file any more."""
    found = {}
    for suffix in LEXERS:
        for file in folder.rglob(f"ja{suffix}.toml"):
            sources = [whole(path) for path in file.parent.rglob(f"*{suffix}") if catalogue_for(path) == file]
            present = {passage.text for source in sources for passage in passages(source.code, suffix)}
            found[file] = [text for text in read_catalogue(file) if text not in present]
    return {file: texts for file, texts in found.items() if texts}


def report(advice: str, entries: Entries) -> str:
    lines = []
    for file, texts in sorted(entries.items()):
        lines += [f"# {advice} {file}", *(f'{json.dumps(text, ensure_ascii=False)} = ""' for text in texts), ""]
    return "".join(f"{line}\n" for line in lines)


def main(arguments: list[str]) -> str:
    paths = [Path(argument).resolve() for argument in arguments]
    for path in paths:
        if path.suffix not in LEXERS or not path.is_file():
            raise PageError(f"{path} is not a Python or C++ file")
    wanted = english_in(map(whole, paths)) if paths else english_on_pages()
    stale = {file: texts for file, texts in unused().items() if not paths or file in wanted}
    return report("Add to", missing(wanted)) + report("Remove from", stale)


if __name__ == "__main__":
    try:
        faults = main(sys.argv[1:])
    except PageError as error:
        sys.exit(str(error))
    print(faults, end="")
    sys.exit(bool(faults))

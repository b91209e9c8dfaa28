"""The site's menu, made from the pages that exist."""

from itertools import groupby

from solutions.games.language import language, tr
from solutions.site.pages.levels import rising
from solutions.site.pages.page import Page, page_names

Menu = list["str | dict[str, str | Menu]"]


def level_name(level: int) -> str:
    return tr(f"Level {level}", f"レベル {level}")


def stage_name(stage: int) -> str:
    return tr(f"Stage {stage}", f"ステージ {stage}")


def in_order(pages: list[Page], folder: str) -> list[Page]:
    """A folder's pages: its index, then by the `order` of their front matter, or easiest first for problems."""

    def rank(page: Page) -> tuple[bool, tuple[int, float], str]:
        order = rising(page.problem) if page.slug else (page.meta.get("order", 99), 0)
        return not page.is_index, order, page.name

    return sorted((page for page in pages if page.name.rpartition("/")[0] == folder), key=rank)


def all_pages() -> list[Page]:
    return [Page(name, language()) for name in page_names(language())]


def menu() -> Menu:
    pages = all_pages()

    def section(folder: str) -> Menu:
        entries: Menu = []
        for level, group in groupby(in_order(pages, folder), lambda page: page.problem.spec.level if page.slug else 0):
            names: Menu = [page.name for page in group]
            entries += [{level_name(level): names}] if level else names
        return entries

    def sections(**titles: str) -> Menu:
        return [{title: section(folder)} for folder, title in titles.items() if section(folder)]

    _, *singles = section("")
    return [
        {tr("Home", "ホーム"): "index.md"},
        *sections(
            problems=tr("Problems", "問題"), learn=tr("Learn", "講座"), notebooks=tr("Notebooks", "ノートブック")
        ),
        *singles,
        *sections(manual=tr("Manual", "マニュアル")),
    ]

"""`make problem SLUG=name`: write a working problem and its two pages, for an author to turn into their own."""

import keyword
import re
import subprocess
import sys
from pathlib import Path

from solutions.games.language import LANGUAGES
from solutions.problems import FOLDER
from solutions.site.checks.translations import confirm
from solutions.site.paths import DOCS

STARTER = Path(__file__).with_name("starter")


class ScaffoldError(Exception):
    """Nothing was written. The message says why."""


def write_problem(slug: str) -> list[Path]:
    if not re.fullmatch("[a-z][a-z0-9_]*", slug) or keyword.iskeyword(slug):
        raise ScaffoldError(f"{slug!r} is no slug. Give a Python name in lower case, as in: make problem SLUG=my_game")
    folder, pages = FOLDER / slug, {f"{code}.md": DOCS / code / "problems" / f"{slug}.md" for code in LANGUAGES}
    for path in filter(Path.exists, [folder, *pages.values()]):
        raise ScaffoldError(f"{path} exists already. Choose another slug.")
    for template in STARTER.rglob("*.in"):
        name = template.relative_to(STARTER).with_suffix("").as_posix()
        target = pages.get(name, folder / name)
        text = template.read_text(encoding="utf-8").replace("@TITLE@", slug.replace("_", " ").title())
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text.replace("@SLUG@", slug), encoding="utf-8")
    # The place of the new package among the imports depends on its name.
    subprocess.run([sys.executable, "-m", "ruff", "check", "--quiet", "--fix", "--select=I", folder], check=True)
    confirm(f"problems/{slug}.md")
    return [folder, *pages.values()]


if __name__ == "__main__":
    try:
        print(*write_problem(" ".join(sys.argv[1:])), sep="\n")
    except ScaffoldError as error:
        sys.exit(str(error))

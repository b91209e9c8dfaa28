"""What the tools for a reader's own game print."""

from pathlib import Path

from solutions.judge import wording
from solutions.judge.own_game import OwnGame
from solutions.judge.stress import stress as stress_test
from solutions.judge.terminal.judge import prepared
from solutions.site.cache import cached
from solutions.site.pages.directives import part
from solutions.site.pages.listings import locate
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive, fence


def transcript(rules: Path, program: Path) -> str:
    with prepared([str(program)], None) as runner:
        report = wording.report(None, stress_test(OwnGame.load(rules.read_text("utf-8"), str(rules)), runner))
    if report.verdict != "WA":
        raise PageError(f"{program} should get WA, whose report is the same on every build, but got {report.verdict}")
    lines = [f"$ sente stress {rules.name} {program.name}", f"{report.verdict}  {report.title}", *report.sentences]
    return "\n".join([*lines, *(f"\n{label}:\n{text}" for label, text in report.blocks)]) + "\n"


@part
def stress(page: Page, directive: Directive) -> str:
    """`@@ stress rules.py wrong.py`: what `sente stress` prints."""
    if len(names := directive.argument.split()) != 2:
        raise PageError("write it as: @@ stress rules.py wrong.py")
    rules, program = (locate(page, name) for name in names)
    return fence(cached(lambda: transcript(rules, program), key=names, files=[rules, program]), "text")

"""Games to play against a perfect opponent."""

from solutions.fingerprint import source_files
from solutions.games.language import tr
from solutions.problems import Problem, load
from solutions.problems.kit.play import starts_of
from solutions.site.cache import cached
from solutions.site.page import Page, PageError
from solutions.site.play_panel import game_file, panel
from solutions.site.registry import part, practice_section
from solutions.site.syntax import Directive


def is_playable(problem: Problem) -> bool:
    return (problem.folder / "board.py").exists()


def attach_game(page: Page, problem: Problem, *, compact: bool = False) -> str:
    name, count = f"play-{problem.slug}{'-compact' * compact}.json", 1 if compact else None
    game = cached(
        lambda: game_file(starts_of(problem.slug)[:count]),
        key=(name, page.language),
        files=source_files(problem.folder),
    )
    page.attachments[name] = game.encode()
    return page.raw(panel(game, name, compact=compact))


@practice_section(10)
def play_section(page: Page) -> str:
    if not is_playable(page.problem):
        return ""
    return f"## {tr('Play it', '対戦してみる')} {{#play}}{attach_game(page, page.problem)}"


@part
def play(page: Page, directive: Directive) -> str:
    """`@@ play SLUG` shows a problem's game. `@@ play SLUG compact` has only its first start, and no menus."""
    match words := directive.argument.split():
        case [slug] | [slug, "compact"]:
            problem = load(slug)
        case _:
            raise PageError("write '@@ play SLUG' or '@@ play SLUG compact'")
    if not is_playable(problem):
        raise PageError(f"{slug} has no board.py, so it cannot be played")
    return attach_game(page, problem, compact=len(words) == 2)

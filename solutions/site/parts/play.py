"""Games to play against a perfect opponent."""

from solutions.games.language import tr
from solutions.problems import Problem, load
from solutions.site.pages.directives import part, practice_section
from solutions.site.pages.page import Page, PageError
from solutions.site.pages.syntax import Directive
from solutions.site.play.game_file import game_file_of
from solutions.site.play.panel import panel


def is_playable(problem: Problem) -> bool:
    return (problem.folder / "board.py").exists()


def attach_game(page: Page, problem: Problem, *, compact: bool = False) -> str:
    name, count = f"play-{problem.slug}{'-compact' * compact}.json", 1 if compact else None
    game = game_file_of(problem, count)
    page.attachments[name] = game.encode()
    return page.embed(panel(game, name, compact=compact))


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

"""The problems, one folder each. Standard library only: the page's judge runs this code in the browser."""

from difflib import get_close_matches
from functools import cache
from pathlib import Path

from solutions.games.language import tr
from solutions.problems.model.problem import Problem
from solutions.problems.model.spec import read_spec

__all__ = ["Problem", "UnknownProblem", "all_problems", "load", "slugs"]

FOLDER = Path(__file__).parent


class UnknownProblem(LookupError):
    """No problem has this slug."""


def slugs() -> list[str]:
    """Every problem's folder name, in alphabetical order."""
    return sorted({path.parent.name for name in ("problem.toml", "solution.py") for path in FOLDER.glob(f"*/{name}")})


@cache
def load(slug: str) -> Problem:
    """The problem in the folder `slug`."""
    if slug not in slugs():
        message = tr(f"There is no problem called {slug!r}.", f"{slug!r} という問題はありません。")
        for guess in get_close_matches(slug.lower(), slugs(), n=1, cutoff=0.5):
            message += tr(f" Did you mean {guess!r}?", f"{guess!r} のことですか？")
        raise UnknownProblem(message)
    return Problem(slug, FOLDER / slug, read_spec(FOLDER / slug / "problem.toml"))


def all_problems() -> list[Problem]:
    """Every problem, easiest first."""
    return sorted(map(load, slugs()), key=lambda problem: (problem.spec.level, problem.slug))

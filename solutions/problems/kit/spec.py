"""The contents of a `problem.toml`."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from solutions.games.language import tr
from solutions.problems.kit.limits import Limit
from solutions.problems.kit.schema import BadKey, convert

SITE_TIME_LIMIT_S = 2.0

Technique = Literal[
    "method", "win_lose", "parity", "mirroring", "scores", "nim", "grundy", "wythoff",
    "trees", "cycles", "matching", "coin_turning", "partisan", "hot_games",
]  # fmt: skip


class SpecError(ValueError):
    """A file of a problem's folder is missing or malformed."""


@dataclass(frozen=True)
class Text:
    """A wording in both languages; `str` gives the current one."""

    en: str
    ja: str

    def __str__(self) -> str:
        return tr(self.en, self.ja)


@dataclass(frozen=True)
class Source:
    judge: str
    id: str
    url: str
    takes_python: bool = True


@dataclass(frozen=True)
class Example:
    input: str
    output: str


@dataclass(frozen=True)
class Attempt:
    """Another approach. "slow" is right, but too near the time limit for the verdict to be the same everywhere."""

    verdict: Literal["AC", "slow", "WA", "TLE", "RE", "MLE"]
    pinned: str | None = None


@dataclass(frozen=True)
class Spec:
    title: Text
    level: Literal[1, 2, 3, 4, 5]
    techniques: tuple[Technique, ...]
    input: str
    output: Text
    limits: tuple[Limit, ...]
    examples: tuple[Example, ...]
    source: Source | None = None
    time_limit_s: float | None = None
    cases: str | None = None
    conditions: dict[str, Text] = field(default_factory=dict)
    attempts: dict[str, Attempt] = field(default_factory=dict)
    stand_in: Text | None = None
    one_pass: bool = False

    @property
    def seconds(self) -> float:
        """The judge's time limit, or the site's where the judge's is not known."""
        return self.time_limit_s or SITE_TIME_LIMIT_S


def check(spec: Spec, folder: Path) -> None:
    """What the types alone do not say."""
    for key in ("techniques", "limits", "examples"):
        if not getattr(spec, key):
            raise BadKey(key, "needs at least one entry")
    if spec.time_limit_s is not None and not 0 < spec.time_limit_s <= 60:
        raise BadKey("time_limit_s", "must be above 0 and at most 60")
    if spec.cases and not any(spec.cases in link for limit in spec.limits for link in limit.links):
        raise BadKey("cases", f"no entry of 'limits' mentions {spec.cases}")
    if spec.cases and (folder / "checker.py").exists():
        raise BadKey("cases", "a problem with a checker.py must have one case in each input")
    programs = {path.stem for path in folder.glob("attempts/*.py")}
    for name in sorted(programs - spec.attempts.keys()):
        raise BadKey(f"attempts.{name}", f"missing; attempts/{name}.py needs a verdict")
    for name in sorted(spec.attempts.keys() - programs):
        raise BadKey(f"attempts.{name}", f"there is no attempts/{name}.py")
    for name, attempt in spec.attempts.items():
        if attempt.pinned and attempt.verdict != "WA":
            raise BadKey(f"attempts.{name}.pinned", "only a WA attempt pins a counterexample")


def read_spec(path: Path) -> Spec:
    if not path.parent.name.isidentifier():
        raise SpecError(f"{path.parent}: Python must be able to import this folder, so name it like circle_game")
    try:
        spec: Spec = convert(Spec, tomllib.loads(path.read_text(encoding="utf-8-sig")))
        check(spec, path.parent)
    except FileNotFoundError:
        raise SpecError(f"{path}: the file is missing") from None
    except UnicodeDecodeError:
        raise SpecError(f"{path}: not UTF-8; save it again in that encoding") from None
    except (tomllib.TOMLDecodeError, BadKey) as error:
        raise SpecError(f"{path}: {error}") from None
    return spec

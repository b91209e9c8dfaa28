"""The contents of a `problem.toml`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from solutions.games.language import tr
from solutions.problems.model.constraints import Constraint
from solutions.problems.model.programs import DeclaredVerdict, program_files
from solutions.problems.model.schema import BadKey, read_toml

SITE_TIME_LIMIT_S = 2.0

Technique = Literal[
    "method", "win_lose", "parity", "mirroring", "scores", "nim", "grundy", "wythoff",
    "trees", "cycles", "matching", "coin_turning", "partisan", "hot_games",
    "stealing", "pursuit", "threshold", "counting", "interactive", "chance",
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
    rating: int | None = None
    """The published difficulty: that of AtCoder Problems, or the Codeforces rating."""
    names: tuple[str, ...] = ()
    """What contestants call it, such as "EDPC K", where the ID does not say. Each ends with the task's label."""


@dataclass(frozen=True)
class Example:
    input: str
    output: str


@dataclass(frozen=True)
class Attempt:
    verdict: DeclaredVerdict
    pinned: str | None = None


@dataclass(frozen=True)
class Numbering:
    """What stands before each case and before its answer; {} is its number."""

    input: str = ""
    output: str = ""


@dataclass(frozen=True)
class Spec:
    title: Text
    level: Literal[1, 2, 3, 4, 5]
    techniques: tuple[Technique, ...]
    input: str
    output: Text
    constraints: tuple[Constraint, ...]
    examples: tuple[Example, ...]
    source: Source | None = None
    time_limit_s: float | None = None
    cases: str | None = None
    cases_end: str | None = None
    """Where no count comes first: the line that follows the last case, or "" if the input just ends."""
    numbering: Numbering = Numbering()
    tolerance: float | None = None
    """The absolute error that each number of the output may have."""
    cpp_only: tuple[str, ...] = ()
    """The largest inputs that take Python too long. The page's judge skips them for a Python program."""
    conditions: dict[str, Text] = field(default_factory=dict)
    attempts: dict[str, Attempt] = field(default_factory=dict)
    stand_in: Text | None = None
    one_pass: bool = False
    any_case: bool = False
    """The original judge ignores letter case."""
    missed_target: Text | None = None
    """Why the solution is slower or larger than the benchmark's target. Its page shows this."""

    @property
    def seconds(self) -> float:
        """The judge's time limit, or the site's where the judge's is not known."""
        return self.time_limit_s or SITE_TIME_LIMIT_S


def check(spec: Spec, folder: Path) -> None:
    """What the types alone do not say."""
    for key in ("techniques", "constraints", "examples"):
        if not getattr(spec, key):
            raise BadKey(key, "needs at least one entry")
    if spec.time_limit_s is not None and not 0 < spec.time_limit_s <= 60:
        raise BadKey("time_limit_s", "must be above 0 and at most 60")
    if spec.cases and not any(spec.cases in link for chain in spec.constraints for link in chain.links):
        raise BadKey("cases", f"no entry of 'constraints' mentions {spec.cases}")
    for file in ("checker.py", "interactor.py"):
        if spec.cases and (folder / file).exists():
            raise BadKey("cases", f"a problem with a {file} must have one case in each input")
    if spec.cases_end is not None and not spec.cases:
        raise BadKey("cases_end", "needs 'cases', to name the number of cases and give it a bound")
    programs: dict[str, Path] = {}
    for path in program_files(folder / "attempts"):
        if path.stem not in spec.attempts:
            raise BadKey(f"attempts.{path.stem}", f"missing; attempts/{path.name} needs a verdict")
        if (other := programs.setdefault(path.stem, path)) != path:
            raise BadKey(f"attempts.{path.stem}", f"names both {other.name} and {path.name}; rename one")
    for name in sorted(spec.attempts.keys() - programs):
        raise BadKey(f"attempts.{name}", f"there is no attempts/{name}.py or .cpp")
    for name, attempt in spec.attempts.items():
        if attempt.pinned and attempt.verdict != "WA":
            raise BadKey(f"attempts.{name}.pinned", "only a WA attempt pins a counterexample")
        if attempt.verdict == "WA" and programs[name].suffix != ".py" and not attempt.pinned:
            raise BadKey(f"attempts.{name}.pinned", "missing; the judge cannot search for a C++ counterexample")


def read_spec(path: Path) -> Spec:
    if not path.parent.name.isidentifier():
        raise SpecError(f"{path.parent}: Python must be able to import this folder, so name it like circle_game")
    return read_toml(Spec, path, SpecError, lambda spec: check(spec, path.parent))

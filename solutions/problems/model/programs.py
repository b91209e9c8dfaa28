"""A problem's programs: its solution in each language, and the other approaches."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from solutions.problems.model.dialogue import Dialogue

Language = Literal["python", "cpp"]
Role = Literal["solution", "attempt"]
DeclaredVerdict = Literal["AC", "slow", "WA", "TLE", "RE", "MLE"]
"""What a program must get. "slow" is right, but too near the time limit for the verdict to be the same everywhere."""

SUFFIXES: dict[str, Language] = {".py": "python", ".cpp": "cpp"}


@dataclass(frozen=True)
class Program:
    path: Path
    role: Role
    verdict: DeclaredVerdict = "AC"
    pinned: str | None = None
    """An input that refutes it, where no small one does."""
    dialogues: Callable[[str], Iterator[Dialogue]] | None = None
    """In an interactive problem, the games that it must win from an input."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def language(self) -> Language:
        return SUFFIXES[self.path.suffix]

    @property
    def source(self) -> str:
        return self.path.read_text(encoding="utf-8-sig")


def program_files(folder: Path, name: str = "*") -> Iterator[Path]:
    """Python's first."""
    for suffix in SUFFIXES:
        yield from sorted(folder.glob(name + suffix))

"""What a benchmark is, and what it reports."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from solutions.problems.kit.spec import Text

__all__ = ["Benchmark", "Row", "Text", "Unavailable"]


class Unavailable(Exception):
    """A benchmark needs something that this machine lacks. The message says what to install."""


@dataclass(frozen=True)
class Row:
    """One figure, beside that of a peer or a floor from the same run. `target` bounds their ratio."""

    work: Text
    value: float
    peer: Text
    peer_value: float | None = None
    unit: str = "s"
    megabytes: float | None = None
    target: float | None = None
    higher_is_better: bool = False
    series: str = ""

    @property
    def ratio(self) -> float | None:
        return self.value / self.peer_value if self.peer_value else None

    @property
    def misses_target(self) -> bool:
        if self.target is None or self.ratio is None:
            return False
        return self.ratio < self.target if self.higher_is_better else self.ratio > self.target

    def fits(self, seconds: float, megabytes: float) -> bool:
        return self.value <= seconds and (self.megabytes or 0) < megabytes


@dataclass(frozen=True)
class Benchmark:
    """A stored result stays current until one of `sources`, files of the project, changes."""

    key: str
    sources: Sequence[Path]
    measure: Callable[[], list[Row]]

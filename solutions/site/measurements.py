"""The benchmark's figures, read as data."""

import json
from dataclasses import dataclass

from solutions.problems.model.schema import convert
from solutions.problems.model.spec import Text
from solutions.site.paths import PACKAGE

RESULTS = PACKAGE / "bench" / "results.json"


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
class Entry:
    date: str
    machine: str
    code: str
    """A hash of the code that was measured, without its comments."""
    rows: tuple[Row, ...]
    inputs: str = ""
    """A hash of the inputs that it was given."""


def stored() -> dict[str, object]:
    return dict(json.loads(RESULTS.read_text(encoding="utf-8"))) if RESULTS.exists() else {}


def stored_entry(key: str) -> Entry | None:
    found = stored().get(key)
    entry: Entry | None = convert(Entry, found, key) if found else None
    return entry

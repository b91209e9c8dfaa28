"""What a benchmark is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from solutions.problems.model.spec import Text
from solutions.site.measurements import Row

__all__ = ["Benchmark", "MissingTool", "Row", "Text"]


class MissingTool(Exception):
    """A benchmark needs something that this machine lacks. The message says what to install."""


@dataclass(frozen=True)
class Benchmark:
    """A stored result stays current until the code in `sources` changes, or the hash that `inputs` gives."""

    key: str
    sources: Sequence[Path]
    measure: Callable[[], list[Row]]
    inputs: Callable[[], str] = str

"""A problem's `answers.json`: what `make pin` recorded once the solutions in both languages agreed."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path

from solutions.problems.model.schema import convert

PINS_FILE = "answers.json"


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Pin:
    """Stands for an answer that is too long to store."""

    length: int
    digest: str

    @classmethod
    def of(cls, answer: str) -> "Pin":
        return cls(len(answer), text_digest(answer))

    @classmethod
    def parse(cls, text: str) -> "Pin":
        length, digest = text.split()
        return cls(int(length), digest)

    def __str__(self) -> str:
        return f"{self.length} {self.digest}"


@dataclass(frozen=True)
class Counterexample:
    input: str
    expected: str
    actual: str
    found_in: str  # "tiny", "random" or "pinned"


@dataclass(frozen=True)
class AttemptReport:
    failures: int
    passes_examples: bool
    counterexample: Counterexample | None = None


@dataclass(frozen=True)
class Pins:
    answers: dict[str, Pin] = field(default_factory=dict)
    """By the digest of the input."""
    mid_size_cases: int = 0
    attempts: dict[str, AttemptReport] = field(default_factory=dict)
    """How those in C++ fare, so that the site can be built without a compiler."""


def read_pins(path: Path) -> Pins:
    pins: Pins = convert(Pins, json.loads(path.read_bytes())) if path.exists() else Pins()
    return pins

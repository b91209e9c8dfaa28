"""A problem's folder, seen as one object."""

import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Protocol, cast

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.spec import Spec, SpecError

Case = Any
"""One test case, in the problem's own form: an integer, a string or nested tuples of them."""


class Rules(Protocol):
    """What a `rules.py` defines. With a `checker.py`, `answers` stands in place of `answer`."""

    LARGEST: Mapping[str, Callable[[Random], Any]]
    """By name, makers of the largest and worst inputs: a case, or a list of them where an input holds many."""

    def read(self, reader: Reader) -> Case: ...

    def write(self, case: Case) -> str: ...

    def answer(self, case: Case) -> str:
        """The output for one case, by brute force."""

    def answers(self, case: Case) -> set[str]:
        """Every right output for one case, by brute force."""

    def tiny(self) -> Iterable[Case]:
        """All cases up to some small size."""

    def random_case(self, rng: Random) -> Case:
        """A case beyond the tiny ones that the brute force still solves quickly."""


@dataclass(frozen=True, eq=False)
class Problem:
    slug: str
    folder: Path
    spec: Spec

    @property
    def solution(self) -> Path:
        return self.folder / "solution.py"

    def attempt(self, name: str) -> Path:
        return self.folder / "attempts" / f"{name}.py"

    @cached_property
    def rules(self) -> Rules:
        module = importlib.import_module(f"solutions.problems.{self.slug}.rules")
        wanted = ("read", "write", "answers" if self.checker else "answer", "tiny", "random_case", "LARGEST")
        if missing := [name for name in wanted if not hasattr(module, name)]:
            raise SpecError(f"{self.folder / 'rules.py'} must define {', '.join(missing)}")
        return cast(Rules, module)

    @cached_property
    def checker(self) -> Callable[[Case, str], bool] | None:
        """Where several answers are right: tells whether an output is one of them, at any size."""
        if not (self.folder / "checker.py").exists():
            return None
        module = importlib.import_module(f"solutions.problems.{self.slug}.checker")
        return cast(Callable[[Case, str], bool], module.accepts)

    @cached_property
    def most_cases(self) -> int:
        """How many cases one input may hold."""
        bounds = (bound for limit in self.spec.limits for bound in limit.comparisons())
        ceilings = [high - gap for low, high, gap in bounds if low == self.spec.cases and isinstance(high, int)]
        return min(ceilings, default=1)

    def read(self, text: str, reader_type: type[Reader] = Reader) -> list[Case]:
        """The cases of an input. Raises InputError, with the line, if it breaks the format or a constraint."""
        reader = reader_type(text, self.spec)
        count = reader.integer(self.spec.cases) if self.spec.cases else 1
        cases = [self.rules.read(reader) for _ in range(count)]
        reader.finish()
        return cases

    def write(self, cases: Sequence[Case]) -> str:
        """The input that holds these cases."""
        return (f"{len(cases)}\n" if self.spec.cases else "") + "".join(map(self.rules.write, cases))

    def batches(self, cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
        """Small cases, packed into as few inputs as the format allows. Packed cases answer in one line each."""
        return (cases[start : start + self.most_cases] for start in range(0, len(cases), self.most_cases))

    def brute_force(self, case: Case) -> set[str]:
        """Every right output for one case, straight from the rules."""
        return self.rules.answers(case) if self.checker else {self.rules.answer(case)}

    def size(self, case: Case) -> tuple[int, int, str]:
        """The meaning of "smallest": the fewest words, then the least total of magnitudes and word lengths."""
        text = self.rules.write(case)
        words = text.split()
        return len(words), sum(abs(int(word)) if word.lstrip("-").isdigit() else len(word) for word in words), text

    def tiny_cases(self) -> list[Case]:
        """Smallest first."""
        return sorted(self.rules.tiny(), key=self.size)

    def random_cases(self, count: int) -> list[Case]:
        """The same ones on every call; a repeated draw is dropped."""
        rng = Random(self.slug)
        return list(dict.fromkeys(self.rules.random_case(rng) for _ in range(count)))

    def largest_cases(self, name: str) -> list[Case]:
        """The cases of one entry of `LARGEST`, the same on every call."""
        made = self.rules.LARGEST[name](Random(f"{self.slug} {name}"))
        if not self.spec.cases:
            return [made]
        if not isinstance(made, Iterable):
            raise SpecError(
                f"{self.folder / 'rules.py'}: LARGEST[{name!r}] must make a list of cases, as problem.toml has 'cases'"
            )
        return list(made)

"""A problem's folder, seen as one object."""

import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from pathlib import Path
from random import Random
from typing import Any, Protocol, cast

from solutions.problems.model.dialogue import WON, Dialogue, Interactor
from solutions.problems.model.pins import PINS_FILE, Pins, read_pins
from solutions.problems.model.programs import Program, program_files
from solutions.problems.model.reader import INTEGER, Reader
from solutions.problems.model.spec import Example, Spec, SpecError

Case = Any
"""One test case, in the problem's own form: an integer, a string or nested tuples of them."""

RANDOM_DRAWS = 200
PACKED_WORDS = 20_000
"""Mid-size cases share an input up to this size, which keeps it within any bound on their sum."""


def input_size(text: str) -> tuple[int, int, str]:
    """The meaning of "smallest": the fewest words, then the least total of magnitudes and word lengths."""
    words = text.split()
    return len(words), sum(abs(int(word)) if INTEGER.fullmatch(word) else len(word) for word in words), text


def numbered(prefix: str, texts: Iterable[str]) -> Iterator[str]:
    return (prefix.format(number) + text for number, text in enumerate(texts, 1))


class Rules(Protocol):
    """What a `rules.py` defines. With a `checker.py`, `answers` stands in place of `answer`."""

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


class LargerInputs(Protocol):
    """What an `inputs.py` defines. It may use the theorem, to land on both sides of it."""

    LARGEST: Mapping[str, Callable[[Random], Any]]
    """By name, makers of the largest and worst inputs: a case, or a list of them where an input holds many."""

    def mid_size(self, rng: Random) -> Iterable[Case]:
        """Sizes and values of every order of magnitude, and the extremes of each constraint."""


@dataclass(frozen=True, eq=False)
class Problem:
    slug: str
    folder: Path
    spec: Spec

    @cached_property
    def programs(self) -> tuple[Program, ...]:
        """The solutions, Python's first, then the attempts in the order of `problem.toml`."""
        if not (self.folder / "solution.py").exists():
            raise SpecError(f"{self.folder / 'solution.py'}: the file is missing")
        dialogues = self.dialogues if (self.folder / "interactor.py").exists() else None
        attempts = (
            Program(path, "attempt", declared.verdict, declared.pinned, dialogues)
            for name, declared in self.spec.attempts.items()
            for path in program_files(self.folder / "attempts", name)
        )
        return *(
            Program(path, "solution", dialogues=dialogues) for path in program_files(self.folder, "solution")
        ), *attempts

    @property
    def solution(self) -> Program:
        """The one in Python, which every problem has. It gives the answers beyond the brute force's reach."""
        return self.programs[0]

    @property
    def solutions(self) -> list[Program]:
        return [program for program in self.programs if program.role == "solution"]

    @property
    def attempts(self) -> dict[str, Program]:
        return {program.name: program for program in self.programs if program.role == "attempt"}

    @cached_property
    def rules(self) -> Rules:
        answering = "answers" if self.checker else "answer"
        return cast(Rules, self._module("rules", ("read", "write", answering, "tiny", "random_case")))

    @cached_property
    def interactor(self) -> Interactor | None:
        if not (self.folder / "interactor.py").exists():
            return None
        return cast(Interactor, self._module("interactor", ("OPPONENTS", "play")))

    @cached_property
    def larger_inputs(self) -> LargerInputs:
        return cast(LargerInputs, self._module("inputs", ("mid_size", "LARGEST")))

    @cached_property
    def pins(self) -> Pins:
        return read_pins(self.folder / PINS_FILE)

    def _module(self, name: str, wanted: Sequence[str]) -> object:
        path = self.folder / f"{name}.py"
        if not path.exists():
            raise SpecError(f"{path}: the file is missing")
        module = importlib.import_module(f"solutions.problems.{self.slug}.{name}")
        if missing := [each for each in wanted if not hasattr(module, each)]:
            raise SpecError(f"{path} must define {', '.join(missing)}")
        return module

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
        bounds = (bound for constraint in self.spec.constraints for bound in constraint.comparisons())
        ceilings = [high - gap for low, high, gap in bounds if low == self.spec.cases and isinstance(high, int)]
        return min(ceilings, default=1)

    def read(self, text: str, reader_type: type[Reader] = Reader) -> list[Case]:
        """The cases of an input. Raises InputError, with the line, if it breaks the format or a constraint."""
        reader = reader_type(text, self.spec)
        name, end, cases = self.spec.cases, self.spec.cases_end, list[Case]()
        count = reader.integer(name) if name and end is None else 1
        while len(cases) < count if end is None else not reader.is_at(end):
            if self.spec.numbering.input:
                reader.literal(self.spec.numbering.input.format(len(cases) + 1))
            cases.append(self.rules.read(reader))
        if name and end is not None:
            reader.bind(name, len(cases))
            reader.literal(end)
        reader.finish()
        return cases

    def write(self, cases: Sequence[Case]) -> str:
        """The input that holds these cases."""
        spec, texts = self.spec, map(self.rules.write, cases)
        body = "".join(numbered(spec.numbering.input, texts) if spec.numbering.input else texts)
        if spec.cases_end is not None:
            return body + (spec.cases_end and f"{spec.cases_end}\n")
        return f"{len(cases)}\n{body}" if spec.cases else body

    def output(self, answers: Iterable[str]) -> str:
        """The output that holds these answers, one for each case."""
        return "\n".join(numbered(self.spec.numbering.output, answers))

    def dialogues(self, text: str) -> Iterator[Dialogue]:
        """A new game against each opponent, from this opening. Their random choices are the same on every call."""
        assert self.interactor
        (case,) = self.read(text)
        for opponent in self.interactor.OPPONENTS:
            yield Dialogue(text, self.interactor.play(case, opponent, Random(f"{opponent} {text}")))

    def example_game(self, example: Example) -> Dialogue:
        """An interactive example's `output` is one program's lines, against the first opponent."""
        dialogue = next(self.dialogues(example.input))
        dialogue.hear(example.output.encode())
        dialogue.hang_up()
        return dialogue

    def batches(self, cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
        """Small cases, packed into as few inputs as the format allows. Packed cases answer in one line each."""
        return (cases[start : start + self.most_cases] for start in range(0, len(cases), self.most_cases))

    def brute_force(self, case: Case) -> set[str]:
        """Every right output for one case, straight from the rules."""
        if self.interactor:
            return {WON}
        return self.rules.answers(case) if self.checker else {self.rules.answer(case)}

    def size(self, case: Case) -> tuple[int, int, str]:
        words, total, text = input_size(self.rules.write(case))
        # A string of digits is not a number: 0011 is smaller than 000000011.
        return words, len(case) if isinstance(case, str) else total, text

    def tiny_cases(self) -> list[Case]:
        """Smallest first."""
        return sorted(self.rules.tiny(), key=self.size)

    def random_cases(self, count: int = RANDOM_DRAWS) -> list[Case]:
        """The same ones on every call; a repeated draw is dropped."""
        rng = Random(self.slug)
        return list(dict.fromkeys(self.rules.random_case(rng) for _ in range(count)))

    def mid_size_inputs(self) -> list[list[Case]]:
        """The mid-size cases, smallest first, and packed into as few inputs as the format allows."""
        cases = dict.fromkeys(self.larger_inputs.mid_size(Random(f"{self.slug} mid-size")))
        packed: list[list[Case]] = []
        room = 0
        for words, case in sorted(((len(self.rules.write(case).split()), case) for case in cases), key=itemgetter(0)):
            if words > room or len(packed[-1]) == self.most_cases:
                packed.append([])
                room = PACKED_WORDS
            packed[-1].append(case)
            room -= words
        return packed

    def largest_cases(self, name: str) -> list[Case]:
        """The cases of one entry of `LARGEST`, the same on every call."""
        made = self.larger_inputs.LARGEST[name](Random(f"{self.slug} {name}"))
        if not self.spec.cases:
            return [made]
        if not isinstance(made, Iterable):
            raise SpecError(
                f"{self.folder / 'inputs.py'}: LARGEST[{name!r}] must make a list of cases, as problem.toml has 'cases'"
            )
        return list(made)

"""A reader's own rules. Whatever goes wrong in them is reported as theirs, with its line, and never as a verdict."""

import io
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from numbers import Number
from random import Random
from types import ModuleType
from typing import Any

from solutions.games.budget import GameError, brief
from solutions.games.language import tr
from solutions.judge.compare import tidy
from solutions.judge.exchange import Trial
from solutions.judge.runs import JudgeError
from solutions.problems.model.problem import Case, input_size

MOST_TINY_CASES = 100_000
SIGNATURES = {"tiny": "tiny()", "write": "write(case)", "answer": "answer(case)"}

Guard = Callable[[], AbstractContextManager[object]]
"""Encloses each call of the reader's code, and raises `TooSlow` inside one that does not end."""


class TooSlow(BaseException):
    """It is no `Exception`, so the reader's code is unlikely to catch it."""


class RulesError(JudgeError):
    def __init__(self, filename: str, line: int | None, cause: str) -> None:
        place = tr(f"{filename}, line {line}", f"{filename} の {line} 行目") if line else filename
        whose = tr(
            "The fault is in the rules, so the program has no verdict.",
            "ルールの側の問題なので、プログラムの判定はしていません。",
        )
        super().__init__(f"{place}: {cause}\n{whose}")


@dataclass(frozen=True)
class WrittenCase:
    case: Case
    text: str

    @cached_property
    def size(self) -> tuple[int, int, str]:
        return input_size(self.text)


def cause_of(error: BaseException) -> str:
    if isinstance(error, TooSlow):
        return tr(
            "This was still running when its time ran out. Look for an endless loop, or make the cases smaller.",
            "時間内に終わりませんでした。無限ループがないか確かめるか、ケースを小さくしてください。",
        )
    if isinstance(error, EOFError):
        return tr(
            "The rules must not read input. Is this the program, given in their place?",
            "ルールの中では入力を読めません。ルールとプログラムを逆に指定していませんか。",
        )
    if isinstance(error, GameError):
        return str(error)
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"


@contextmanager
def blaming(filename: str, guard: Guard, doing: Callable[[], str] = str, line: int | None = None) -> Iterator[None]:
    stdin, sys.stdin = sys.stdin, io.TextIOWrapper(io.BytesIO())
    try:
        with guard(), redirect_stdout(sys.stderr):  # A stray print must not spoil the result's JSON.
            yield
    except (Exception, SystemExit, TooSlow) as error:
        lines = [at for frame, at in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == filename]
        if isinstance(error, SyntaxError) and error.filename == filename:
            line = error.lineno
        raise RulesError(filename, lines[-1] if lines else line, cause_of(error) + doing()) from None
    finally:
        sys.stdin = stdin


class OwnGame:
    """`names` are the globals of the code that was compiled as `filename`."""

    def __init__(self, names: Mapping[str, Any], filename: str, guard: Guard = nullcontext) -> None:
        self._names, self._filename, self._guard = names, filename, guard
        self._answering = "answers" if "answers" in names and "answer" not in names else "answer"
        self.has_random_cases = "random_case" in names
        defined = {name for name in ("tiny", "write", self._answering) if callable(names.get(name))}
        if missing := ", ".join(call for name, call in SIGNATURES.items() if not {name, f"{name}s"} & defined):
            raise RulesError(filename, None, tr(f"Define {missing}.", f"{missing} を定義してください。"))

    @classmethod
    def load(cls, source: str, filename: str, guard: Guard = nullcontext) -> "OwnGame":
        module = sys.modules["own_game"] = ModuleType("own_game")  # A dataclass looks its module up.
        module.__file__ = filename
        with blaming(filename, guard):
            exec(compile(source, filename, "exec"), vars(module))
        return cls(vars(module), filename, guard)

    def tiny_cases(self) -> list[WrittenCase]:
        """Smallest first, and each input once."""

        def listed(cases: object) -> list[Case]:
            if not isinstance(cases, Iterable) or isinstance(cases, str):
                raise GameError(
                    tr("Yield each case, or return a list of them.", "ケースを yield するか、リストで返してください。")
                )
            # A generator may change one list again and again.
            found = [deepcopy(case) for case in islice(cases, MOST_TINY_CASES + 1)]
            if not found:
                raise GameError(tr("It gives no case.", "ケースが 1 つもありません。"))
            if len(found) > MOST_TINY_CASES:
                raise GameError(
                    tr(
                        f"It gives more than {MOST_TINY_CASES:,} cases. Use smaller ranges.",
                        f"ケースが {MOST_TINY_CASES:,} 個を超えています。範囲を狭めてください。",
                    )
                )
            return found

        return sorted(self._written(self._call("tiny", then=listed)), key=lambda each: each.size)

    def random_cases(self, rng: Random, count: int) -> list[WrittenCase]:
        draws = range(count if self.has_random_cases else 0)
        return self._written(self._call("random_case", rng, then=deepcopy) for _ in draws)

    def trial(self, written: WrittenCase) -> Trial:
        def texts(returned: Any) -> set[str]:
            return set(map(as_answer, returned if self._answering == "answers" else [returned]))

        right = self._call(self._answering, written.case, then=texts)
        return Trial.answered([written.case], written.text, min(right), lambda output: tidy(output) in right)

    def _written(self, cases: Iterable[Case]) -> list[WrittenCase]:
        by_text = {self._call("write", case, then=as_input): case for case in cases}
        return [WrittenCase(case, text) for text, case in by_text.items()]

    def _call(self, name: str, *arguments: object, then: Callable[[Any], Any]) -> Any:
        def doing() -> str:
            call = f"{name}({', '.join('rng' if isinstance(each, Random) else brief(each) for each in arguments)})"
            return tr(f"\nIt happened in {call}.", f"\n{call} の実行中に起きました。")

        function = self._names[name]
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        with blaming(self._filename, self._guard, doing, code and code.co_firstlineno):
            return then(function(*arguments))


def as_input(text: object) -> str:
    if not isinstance(text, str):
        raise GameError(
            tr(
                f"It returned {brief(text)}. Return the whole input as one string.",
                f"{brief(text)} が返されました。入力全体を 1 つの文字列で返してください。",
            )
        )
    return text if text.endswith("\n") else text + "\n"


def as_answer(answer: object) -> str:
    if isinstance(answer, bool) or not (type(answer) is str or isinstance(answer, Number)):
        raise GameError(
            tr(
                f'It returned {brief(answer)}. Return the text that the program should print, such as "First".',
                f'{brief(answer)} が返されました。"First" のように、プログラムが出力すべき文字列を返してください。',
            )
        )
    return tidy(str(answer))

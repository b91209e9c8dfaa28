"""From a source file to a program that can be run."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from solutions.games.language import tr
from solutions.judge.languages import toolchain_of
from solutions.judge.languages.recipe import Recipe, Workplace
from solutions.judge.runs import MEGABYTE, CompileError, Feed, JudgeError, Limits, Run
from solutions.judge.terminal.process import Command

SOURCE_LIMIT = 4 * MEGABYTE
ENCODINGS = ("utf_8", "utf_16", "cp932", "cp1252")
COMPILER_LIMITS = Limits(seconds=60, output=MEGABYTE, memory=4096 * MEGABYTE)


def read_source(path: Path) -> bytes:
    """The file in UTF-8. Windows tools also save UTF-16, and Japanese ones Shift_JIS."""
    try:
        with path.open("rb") as file:
            data = file.read(SOURCE_LIMIT + 1)
    except OSError as error:
        raise JudgeError(
            tr(f"Cannot read {path}: {error.strerror}.", f"{path} を読めません: {error.strerror}")
        ) from None
    if len(data) > SOURCE_LIMIT:
        limit = SOURCE_LIMIT // MEGABYTE
        raise JudgeError(tr(f"{path} is larger than {limit} MB.", f"{path} は {limit} MB を超えています。"))
    encodings = [any_specified_encoding(data) or "utf_8", *ENCODINGS]
    # The first that fits, not the library's favourite: it scores prose, and takes a short 表 for Western signs.
    fitting = from_bytes(data, cp_isolation=encodings, threshold=99)
    text = next((match for name in encodings for match in fitting if name in match.could_be_from_charset), None)
    if text is None:
        raise JudgeError(
            tr(
                f"{path} is not text in UTF-8, UTF-16, Shift_JIS or Windows-1252. Save it as UTF-8.",
                f"{path} の文字コードを読み取れません。UTF-8 で保存し直してください。",
            )
        )
    return text.output()


@dataclass(frozen=True)
class BuiltFile:
    """A `Runner`. It runs from a copy in an empty folder, as it would on an online judge."""

    original: Path
    copy: Path
    recipe: Recipe

    def __call__(self, text: Feed, limits: Limits) -> Run:
        run = Command(self.recipe.run, self.copy.parent)(text, limits)
        return self.recipe.explain_run(replace(run, stderr=self._renamed(run.stderr)))

    def compile(self) -> None:
        run = Command(self.recipe.compile, self.copy.parent, keeps_start=True)("", COMPILER_LIMITS)
        if run.fault:
            message = run.stderr or run.stdout.decode(errors="replace") or f"{self.recipe.compile[0]}: {run.fault}"
            raise CompileError(self._renamed(message), self.recipe.explain_compiler(message))

    def _renamed(self, message: str) -> str:
        """A compiler may know the copy by a relative path, and Java's by the name of its class."""
        copies = rf"{re.escape(str(self.copy.parent))}[\w/\\]*{re.escape(self.copy.suffix)}\b|^\.[/\\]main\.go\b"
        return re.sub(copies, lambda _: str(self.original), message, flags=re.MULTILINE)


@contextmanager
def built(path: Path, python: str | None = None) -> Iterator[BuiltFile]:
    source, toolchain = read_source(path), toolchain_of(path)
    assert toolchain
    # Windows may still hold the program's file for a moment after it has ended.
    with tempfile.TemporaryDirectory(prefix="sente-", ignore_cleanup_errors=True) as name:
        copy = Path(name).resolve() / f"main{toolchain.suffixes[0]}"
        copy.write_bytes(source)
        file = BuiltFile(path, copy, toolchain.recipe(Workplace(copy, path.resolve().parent, python)))
        file.compile()
        yield file

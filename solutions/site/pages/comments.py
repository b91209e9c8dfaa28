"""The comments and docstrings of shown code, and the catalogues that hold their Japanese.

A folder has one catalogue for each kind of source file, `ja.py.toml` or `ja.cpp.toml`, of lines `"English" = "日本語"`.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pygments.lexers import CppLexer, PythonLexer
from pygments.token import Comment, String

from solutions.games.rows import text_width
from solutions.site.pages.page import PageError

LEXERS = {".py": PythonLexer, ".cpp": CppLexer}
PROSE = (Comment.Single, Comment.Multiline, String.Doc)
DELIMITED = re.compile(r"""(\s*(?:[rRuU]?(?:\"\"\"|''')|/\*+|//+|\#+)\s*)(.*?)\s*(?:\"\"\"|'''|\*/)?\s*""", re.DOTALL)
PARAGRAPH = re.compile(r"\S.*(?:\n[ \t]*\S.*)*")
SECTION = re.compile(r"(?:Args|Attributes|Raises):\n( +)")
FOR_TOOLS = re.compile(r"(noqa|type:|fmt:|ruff:|NOLINT|clang-format|namespace\b)")
WIDTH = 100


@dataclass(frozen=True)
class Passage:
    """A paragraph of a docstring, or a comment, which may run over several lines."""

    start: int
    end: int
    text: str
    """On one line: its key in the catalogue."""
    margin: str
    """What a further line of it starts with."""
    ends_a_line_of_code: bool = False

    @property
    def has_words(self) -> bool:
        return bool(re.search(r"[A-Za-z]{3}", self.text)) and not FOR_TOOLS.match(self.text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def paragraphs(docstring: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. Under a heading such as `Args:`, the description of each name is one."""
    for paragraph in PARAGRAPH.finditer(docstring):
        if section := SECTION.match(paragraph[0]):
            item = re.compile(rf"^{section[1]}\S+: (.*(?:\n{section[1]} .*)*)", re.MULTILINE)
            yield from (each.span(1) for each in item.finditer(docstring, *paragraph.span()))
        else:
            yield paragraph.span()


@lru_cache(maxsize=1024)
def prose_tokens(code: str, suffix: str) -> Sequence[tuple[int, str]]:
    found, offset = [], 0
    for _, kind, text in LEXERS[suffix]().get_tokens_unprocessed(code if code.endswith("\n") else code + "\n"):
        if kind in PROSE:
            found.append((offset, text))
        offset += len(text)
    return found


def passages(code: str, suffix: str = ".py") -> list[Passage]:
    found: list[Passage] = []
    for offset, token in prose_tokens(code, suffix):
        match = DELIMITED.fullmatch(token)
        if not match or not match[2]:
            continue
        start, before = offset + match.end(1), code[code.rfind("\n", 0, offset) + 1 : offset]
        indent = before[: len(before) - len(before.lstrip())]
        if not token.startswith(("#", "//")):
            for i, j in paragraphs(match[2]):
                text = one_line(match[2][i:j]).replace("\\\\", "\\")  # As the API reference reads it.
                found.append(Passage(start + i, start + j, text, indent))
            continue
        margin, text, end = indent + match[1], one_line(match[2]), offset + match.end(2)
        if found and not found[-1].ends_a_line_of_code and code[found[-1].end : start] == "\n" + found[-1].margin:
            earlier = found.pop()
            start, text = earlier.start, f"{earlier.text} {text}"
        found.append(Passage(start, end, text, margin, ends_a_line_of_code=bool(before.strip())))
    return found


def without_comments(code: str) -> str:
    """Python with each passage emptied."""
    for passage in reversed(passages(code)):
        code = code[: passage.start] + code[passage.end :]
    return code


def catalogue_for(source: Path) -> Path:
    """A problem's attempts share the problem's."""
    folder = source.parent.parent if source.parent.name == "attempts" else source.parent
    return folder / f"ja{source.suffix}.toml"


def read_catalogue(file: Path) -> dict[str, str]:
    return parse_catalogue(file, file.read_bytes() if file.exists() else b"")


@lru_cache(maxsize=16)
def parse_catalogue(file: Path, content: bytes) -> dict[str, str]:
    try:
        entries = tomllib.loads(content.decode("utf-8-sig"))
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise PageError(f"{file}: {error}") from None
    for english, japanese in entries.items():
        if not isinstance(japanese, str):
            raise PageError(f'{file}: write each entry as "English" = "日本語", with the quotes; see {english!r}')
        if re.search(r'"""|\*/|\\\s*$', japanese, re.MULTILINE):
            raise PageError(
                f"{file}: the Japanese for {english!r} would end its comment early, or run on into the code"
            )
    return {one_line(english): japanese.strip() for english, japanese in entries.items() if japanese.strip()}


def wrapped(japanese: str, width: int) -> Iterator[str]:
    """Lines that break only after punctuation."""
    for given in japanese.split("\n"):
        line = ""
        for clause in re.split("(?<=[。、])", given):
            if line and clause and text_width(line + clause) > width:
                yield line
                line, clause = "", clause.lstrip()
            line += clause
        yield line


def with_japanese_comments(code: str, sources: Sequence[Path]) -> str:
    """`code`, which is taken from `sources`. A passage that their catalogues lack stays as it is."""
    catalogue = {key: text for source in sources for key, text in read_catalogue(catalogue_for(source)).items()}
    for passage in reversed(passages(code, sources[0].suffix) if catalogue else []):
        if japanese := catalogue.get(passage.text):
            if passage.ends_a_line_of_code:
                japanese = one_line(japanese)
            else:
                japanese = f"\n{passage.margin}".join(wrapped(japanese, WIDTH - len(passage.margin)))
            gap = " " if japanese.endswith('"') and code.startswith('"', passage.end) else ""
            code = code[: passage.start] + japanese + gap + code[passage.end :]
    return code

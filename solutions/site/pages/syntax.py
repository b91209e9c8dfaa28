"""Split a page into prose, fences and `@@` directives, at any depth of indentation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import dedent

DIRECTIVE = re.compile(r"(?P<indent>[ \t]*)@@ *(?P<name>\w*) *(?P<argument>[^|]*?) *(?:\| *(?P<text>.*))?")
FENCE = re.compile(r"(?P<indent>[ \t]*)(?P<marks>`{3,}|~{3,}) *(?P<info>[^`]*)")


@dataclass(frozen=True)
class Directive:
    """A line `@@ name argument | text`."""

    line: int
    indent: str
    name: str
    argument: str
    text: str


@dataclass(frozen=True)
class Fence:
    line: int
    indent: str
    language: str
    code: str
    source: str

    @property
    def is_python(self) -> bool:
        return self.language in ("python", "py", "python3")


def blocks(markdown: str) -> Iterator[str | Directive | Fence]:
    """The page from top to bottom; prose comes one line at a time."""
    lines = enumerate(markdown.split("\n"), 1)
    for number, line in lines:
        if match := DIRECTIVE.fullmatch(line.rstrip()):
            yield Directive(number, match["indent"], match["name"], match["argument"], match["text"] or "")
        elif match := FENCE.fullmatch(line):
            inside = []
            for _, following in lines:
                if following.strip() == match["marks"]:
                    break
                inside.append(following)
            language = re.match(r"[{. ]*(\w*)", match["info"])
            source = "\n".join([line, *inside, match["indent"] + match["marks"]])
            yield Fence(number, match["indent"], language[1] if language else "", dedent("\n".join(inside)), source)
        else:
            yield line


def fence(code: str, language: str = "text", attributes: str = "") -> str:
    """Markdown for a code block."""
    marks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    body = code.rstrip("\n")
    return f"\n\n{marks}{{.{language} {attributes}}}\n{body}\n{marks}\n\n"


def table(header: list[str], rows: list[list[str]]) -> str:
    """Markdown for a table."""
    return "\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows]) + "\n"

"""A plain table of data, as HTML or as aligned text."""

from collections.abc import Iterable, Sequence
from html import escape
from unicodedata import combining, east_asian_width

from solutions.games.cells import outcome_word
from solutions.games.language import tr
from solutions.games.solver import Outcome


def text_width(text: str) -> int:
    """The columns that `text` takes in a terminal, where a Japanese character takes two."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text if not combining(letter))


def align(lines: Sequence[Sequence[str]], gap: str = "  ") -> str:
    """Lines of cells as text, each column flush right."""
    widths = [max(map(text_width, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        gap.join(" " * (width - text_width(cell)) + cell for cell, width in zip(line, widths, strict=True)).rstrip()
        for line in lines
    )


class Rows:
    """A table of any cells under a header: HTML in a notebook or a page, aligned text in a terminal."""

    def __init__(self, header: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
        self.header = list(header)
        self.rows = [list(row) for row in rows]
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.header):
                raise ValueError(
                    tr(
                        f"Row {number} has {len(row)} cells, but the header has {len(self.header)}.",
                        f"見出しは {len(self.header)} 列ですが、{number} 行目は {len(row)} 列です。",
                    )
                )

    def _lines(self) -> list[list[str]]:
        return [
            [outcome_word(cell) if isinstance(cell, Outcome) else str(cell) for cell in line]
            for line in (self.header, *self.rows)
        ]

    def _repr_html_(self) -> str:
        header, *rows = self._lines()
        head = "".join(f'<th scope="col">{escape(cell)}</th>' if cell else "<td></td>" for cell in header)
        body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in row) + "</tr>" for row in rows)
        return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"

    def __repr__(self) -> str:
        return align(self._lines())

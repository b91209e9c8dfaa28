"""Lays out the cells of a table, as SVG or as text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from typing import Any

from solutions.games.cells import FILLS, as_outcome, fill, label, outcome_word
from solutions.games.drawing import Colour, Figure, element, paint
from solutions.games.language import tr
from solutions.games.rows import align, text_width
from solutions.games.solver import Outcome

PHONE = 328  # pixels across a 360 px screen, less the page's margins
HEAD = 18  # the height of a line of headings
BLANK = object()  # fills up a short last row


def pixels(texts: list[str], size: float) -> int:
    """The room that the longest of these texts needs."""
    return round(0.6 * size * max(map(text_width, texts), default=0)) + 3


@dataclass
class Grid:
    """Positions in rows. Without `columns` and `rows` to head them, each cell is headed by its own position."""

    values: Mapping[Any, Any]
    cells: list[list[Any]]
    across: str
    down: str = ""
    columns: list[str] | None = None
    rows: list[str] | None = None
    plain: bool = False
    headed_below: bool = False

    def labels(self, row: list[Any]) -> list[str]:
        return [label(self.values[position]) if position in self.values else "" for position in row]

    def text(self) -> str:
        if self.columns is None or self.rows is None:
            blocks = ([[self.across, *map(str, row)], ["", *self.labels(row)]] for row in self.cells)
            return "\n".join(align(block, " ") for block in blocks)
        head = [f"{self.down}\\{self.across}" if self.across else self.down, *self.columns]
        body = [[name, *self.labels(row)] for name, row in zip(self.rows, self.cells, strict=True)]
        return align([*body, head] if self.headed_below else [head, *body], " ")

    def figure(self, description: str, links: Mapping[Any, Mapping[str, object]]) -> Figure:
        """The drawing. A position in `links` has its cell wrapped in a group with those attributes."""
        count = max(map(len, self.cells), default=1)
        heads = self.columns or [str(position) for row in self.cells for position in row]
        # A name longer than a letter or two would cost a phone a column, so it goes over the row headings.
        beside = self.rows is not None and bool(self.across) and text_width(self.down) <= 2
        left = 1 if self.rows is None else pixels(self.rows, 11) + 3 + (pixels([self.down], 13) if beside else 0)
        height = max(18, min(32, (PHONE - left) // count))
        width = max(height, pixels(heads, 11), pixels(list(map(label, self.values.values())), 13))
        pitch = height if self.columns else height + HEAD + 4
        top = HEAD * ((not beside) if self.headed_below else 2 if self.across or self.down else 1) + 2
        bottom = top + pitch * (len(self.cells) - 1) + height
        figure = Figure(left + width * count + 1, bottom + 2 + 2 * HEAD * self.headed_below, description)

        headings, cells = [], []
        for j, row in enumerate(self.cells):
            y = top + pitch * j
            if self.rows:
                place = {"x": left - 4, "y": y + height // 2 + 4, "text-anchor": "end"}
                headings.append(element("text", place, escape(self.rows[j])))
            for i, position in enumerate(row):
                x = left + width * i
                if j == 0 or not self.columns:
                    place = {"x": x + width / 2, "y": bottom + 14 if self.headed_below else y - 5}
                    headings.append(element("text", place, escape(heads[i] if self.columns else str(position))))
                if position in self.values:
                    cell = self._cell(self.values[position], x, y, width, height)
                    cells.append(element("g", links[position], cell) if position in links else cell)
        figure.shapes.append(element("g", {"font-size": 11, "style": f"fill:{paint('muted')}"}, "".join(headings)))
        figure.shapes.append(element("g", {"font-size": 13, "style": f"fill:{paint('ink')}"}, "".join(cells)))

        if beside:
            figure.text((1, (top + bottom) / 2), self.down, size=13, anchor="start")
        self._name_axes(figure, "" if beside else self.down, left, bottom)
        self._add_legend(figure)
        return figure

    def _cell(self, value: object, x: int, y: int, width: int, height: int) -> str:
        look = f"fill:{paint(fill(value, self.plain))};stroke:{paint('line')}"
        box = element("rect", {"x": x, "y": y, "width": width, "height": height, "style": look})
        return box + element("text", {"x": x + width / 2, "y": y + height // 2 + 5}, escape(label(value)))

    def _name_axes(self, figure: Figure, down: str, left: int, bottom: int) -> None:
        corner = f"{down} {'↑' if self.headed_below else '↓'}" if down and self.across else down
        if corner:
            figure.text((1, 9), corner, size=13, anchor="start")
        if self.across:
            name = f"{self.across} →" if corner else self.across
            half = pixels([name], 13) / 2
            middle = max((left + figure.width) / 2, pixels([corner], 13) + half + 6) if self.columns else half
            figure.text((middle, bottom + HEAD + 9 if self.headed_below else 9), name, size=13)
            figure.width = max(figure.width, middle + half)

    def _legend(self) -> Iterator[tuple[Colour, str, str]]:
        outcomes = set(map(as_outcome, self.values.values()))
        yield from ((FILLS[kind], label(kind), outcome_word(kind)) for kind in Outcome if kind in outcomes)
        if outcomes == {None} and any(fill(value, self.plain) == "lose" for value in self.values.values()):
            yield "lose", "0", outcome_word(Outcome.LOSS)

    def _add_legend(self, figure: Figure) -> None:
        entries = list(self._legend())
        if not entries:
            return
        lead = tr("To move:", "手番側：")
        x, y = 1, figure.height + 8
        figure.text((x, y + 9), lead, size=12, fill="muted", anchor="start")
        x += pixels([lead], 12)
        for colour, letter, word in entries:
            figure.rect((x, y), 18, 18, fill=colour)
            figure.text((x + 9, y + 9), letter, size=12)
            figure.text((x + 22, y + 9), word, size=12, fill="muted", anchor="start")
            x += 26 + pixels([word], 12)
        figure.width, figure.height = max(figure.width, x), y + 20

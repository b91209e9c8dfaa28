"""Lays out a table's cells, as SVG or as text."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from typing import Any

from solutions.games.drawing import Colour, Figure, element, paint
from solutions.games.language import tr
from solutions.games.rows import align, outcome_word, text_width
from solutions.games.solver import Outcome

FILLS: dict[Outcome, Colour] = {Outcome.WIN: "win", Outcome.LOSS: "lose", Outcome.DRAW: "draw"}


def as_outcome(value: object) -> Outcome | None:
    if isinstance(value, bool):
        return Outcome.WIN if value else Outcome.LOSS
    return value if isinstance(value, Outcome) else None


def label(value: object) -> str:
    outcome = as_outcome(value)
    if outcome is None:
        return str(value)
    return tr(*{Outcome.WIN: ("W", "勝"), Outcome.LOSS: ("L", "負"), Outcome.DRAW: ("D", "分")}[outcome])


@dataclass
class Grid:
    values: Mapping[Any, Any]
    cells: list[list[Any]]
    columns: list[str] | None
    rows: list[str] | None
    names: tuple[str, ...]
    plain: bool

    def text(self) -> str:
        shown = [[label(self.values[p]) if p in self.values else "" for p in row] for row in self.cells]
        if self.columns is not None and self.rows is not None:
            lines = [[name, *row] for name, row in zip(self.rows, shown, strict=True)]
            return align([[f"{self.names[1]}\\{self.names[0]}", *self.columns], *lines], " ")
        return "\n".join(
            align([[self.names[0], *map(str, row)], ["", *line]], " ")
            for row, line in zip(self.cells, shown, strict=True)
        )

    def fill(self, value: object) -> Colour:
        if outcome := as_outcome(value):
            return FILLS[outcome]
        return "lose" if value == 0 and not self.plain else "paper"

    def figure(self, moves: Callable[[Any], Iterable[Any]] | None, y_up: bool) -> Figure:
        count = max(map(len, self.cells), default=1)
        heads = self.columns or [str(p) for row in self.cells for p in row]
        longest = max(map(text_width, [*map(label, self.values.values()), *heads]), default=1)
        height = max(19, min(30, 300 // count))
        width = max(height, 7 * longest + 5)
        left = 26 + 7 * max(map(text_width, self.rows or [""])) if self.rows else 2
        pitch = height if self.rows else height + 22
        top = 38 if self.rows and not y_up else 20
        bottom = top + pitch * len(self.cells) + (36 if y_up else 0 if self.rows else -22)
        figure = Figure(max(left + width * count + 2, 200), bottom + 30, self.text())
        ids = {position: i for i, position in enumerate(self.values)}
        cells = []
        for j, row in enumerate(self.cells):
            y = top + pitch * j
            if self.rows:
                figure.text((left - 5, y + height / 2), self.rows[j], size=12, fill="muted", anchor="end")
            for i, position in enumerate(row):
                x = left + width * i
                if not self.rows or j == 0:
                    at = bottom - 26 if y_up else y - 9
                    head = self.columns[i] if self.columns else position
                    figure.text((x + width / 2, at), head, size=12, fill="muted")
                if position in self.values:
                    value = self.values[position]
                    look = f"fill:{paint(self.fill(value))};stroke:{paint('line')}"
                    cell = element("rect", {"x": x, "y": y, "width": width, "height": height, "style": look})
                    cell += element("text", {"x": x + width / 2, "y": y + height / 2 + 4.5}, escape(label(value)))
                    if moves:
                        targets = sorted({ids[after] for after in moves(position) if after in ids})
                        cell = element(
                            "g", {"data-cell": ids[position], "data-moves": " ".join(map(str, targets))}, cell
                        )
                    cells.append(cell)
        figure.shapes.append(element("g", {"font-size": 13, "style": f"fill:{paint('ink')}"}, "".join(cells)))
        if self.rows:
            figure.text((left + width * count / 2, bottom - 9 if y_up else 10), self.names[0], size=13)
            figure.text((9, top + pitch * len(self.cells) / 2), self.names[1], size=13)
        present = set(map(as_outcome, self.values.values()))
        legend = "  ".join(f"{label(o)} = {outcome_word(o)}" for o in Outcome if o in present)
        figure.text((left, bottom + 16), legend, size=12, anchor="start")
        return figure

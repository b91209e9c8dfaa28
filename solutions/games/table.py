"""The values of a function over many positions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from html import escape
from itertools import islice, product
from typing import Any

from solutions.games.budget import DEFAULT_LIMIT, Budget, GameError, brief
from solutions.games.cells import as_outcome, label, outcome_word
from solutions.games.drawing import Figure
from solutions.games.filling import fill_in
from solutions.games.grid import BLANK, PHONE, Grid, pixels
from solutions.games.language import tr
from solutions.games.mistakes import require_hashable
from solutions.games.solver import Outcome, distinct_moves

MAX_CELLS = 2_000_000
MAX_SHOWN = 10_000  # cells
MAX_SPOKEN = 300  # cells read out in the text alternative
SMALLEST_SCALE = 0.75  # A table that would have to shrink more than this scrolls instead.


def consecutive(items: list[Any]) -> bool:
    """Whether the items are the integers n, n + 1, n + 2, ..."""
    return bool(items) and isinstance(items[0], int) and items == list(range(items[0], items[0] + len(items)))


@dataclass(repr=False)
class Table:
    """What `tabulate` returns: a figure in a notebook or a page, aligned text in a terminal.

    `table[position]` is one value.
    """

    values: dict[Any, Any]
    """The value of each position."""
    function: Callable[[Any], object]
    xs: list[Any]
    ys: list[Any] | None
    names: tuple[str, ...]
    moves: Callable[[Any], Iterable[Any]] | None
    y_up: bool
    wrap: int | None
    plain: bool
    where: Callable[[Any], object] | None = None
    ranges: tuple[range | None, range | None] = (None, None)
    """Each axis that was given as a `range`, and so can be extended."""
    # What `suggest` solved beyond the ranges. A solver remembers, so a second try would get further and answer otherwise.
    _further: dict[Any, Any] | None = field(default=None, init=False, compare=False)

    def __getitem__(self, position: Any) -> Any:
        return self.values[position]

    def figure(self) -> Figure:
        """The table as a drawing."""
        if excuse := self._not_shown():
            raise GameError(excuse)
        grid = self._grid()
        return grid.figure(self._description(grid), self._links())

    def _repr_html_(self) -> str:
        if excuse := self._not_shown():
            return f"<p>{escape(excuse)}</p>"
        figure = self.figure()
        least = round(figure.width * SMALLEST_SCALE)
        if least <= PHONE:
            return figure.svg()
        name = tr("Wide table", "横に長い表")
        inner = f'<div style="min-width:{least}px">{figure.svg()}</div>'
        return f'<div role="group" aria-label="{name}" tabindex="0" style="overflow-x:auto">{inner}</div>'

    def __repr__(self) -> str:
        return self._not_shown() or self._grid().text()

    def _not_shown(self) -> str | None:
        if not self.values:
            return tr("The table has no positions.", "この表には局面がありません。")
        cells = len(self.xs) * len(self.ys or [0])
        if cells <= MAX_SHOWN:
            return None
        return tr(
            f"A table of {cells:,} cells is too large to show (the most is {MAX_SHOWN:,}). "
            "Pass it to `suggest` or `counterexample`, or tabulate a smaller range.",
            f"{cells:,} マスの表は大きすぎて表示できません（上限は {MAX_SHOWN:,} マス）。"
            "`suggest` や `counterexample` に渡すか、範囲を狭めてください。",
        )

    def _grid(self) -> Grid:
        xs, name = self.xs, self.names[0]
        if self.ys is not None:
            ys = self.ys[::-1] if self.y_up else self.ys
            cells: list[list[Any]] = [[(x, y) for x in xs] for y in ys]
            columns, rows = list(map(str, xs)), list(map(str, ys))
            return Grid(self.values, cells, name, self.names[1], columns, rows, self.plain, self.y_up)
        fitting = max(PHONE // max(20, pixels([*map(str, xs), *map(label, self.values.values())], 11)), 1)
        length = self.wrap or (len(xs) if len(xs) <= fitting else 10 if consecutive(xs) else min(fitting, 10))
        cells = [xs[i : i + length] for i in range(0, len(xs), length)]
        if len(cells) > 1 and consecutive(xs):
            cells[-1] += [BLANK] * (length - len(cells[-1]))
            columns, rows = [f"+{i}" for i in range(length)], [str(row[0]) for row in cells]
            return Grid(self.values, cells, "", name, columns, rows, self.plain)
        unnamed = isinstance(xs[0], tuple) and self.names == ("x", "y")
        caption = (
            "" if unnamed else f"({', '.join(self.names)})" if isinstance(xs[0], tuple) and self.names[1:] else name
        )
        return Grid(self.values, cells, caption, plain=self.plain)

    def _links(self) -> dict[Any, dict[str, object]]:
        """For a page's script: each cell's number, and the numbers of the cells that it can move to."""
        if self.moves is None:
            return {}
        numbers = {position: number for number, position in enumerate(self.values)}
        links: dict[Any, dict[str, object]] = {}
        for position, number in numbers.items():
            options = distinct_moves(self.moves, position, Budget(position, DEFAULT_LIMIT))
            targets = sorted(numbers[after] for after in options if after in numbers)
            links[position] = {"data-cell": number, "data-moves": " ".join(map(str, targets))}
        return links

    def _description(self, grid: Grid) -> str:
        """The text alternative: the positions that do not win if they are few, or else the values row by row."""
        axes = zip(self.names, filter(None, (self.xs, self.ys)), strict=False)
        spans = [tr(f"{n} from {axis[0]} to {axis[-1]}", f"{n} が {axis[0]} から {axis[-1]} まで") for n, axis in axes]
        opening = tr(f"Table for {' and '.join(spans)}. ", f"{'、'.join(spans)}の表。")
        others = {p: as_outcome(value) for p, value in self.values.items() if as_outcome(value) is not Outcome.WIN}
        if 0 < len(others) <= 40 and None not in others.values():
            for kind in (Outcome.LOSS, Outcome.DRAW):
                if found := ", ".join(str(position) for position in others if others[position] is kind):
                    word = outcome_word(kind)
                    opening += tr(f"A {word} for the player to move: {found}. ", f"手番側の{word}は {found}。")
            return opening + tr("Any other position is a win.", "ほかの局面は勝ちです。")
        lines = []
        for j, row in enumerate(grid.cells):
            if j * len(row) >= MAX_SPOKEN:
                lines.append("…")
                break
            start = f"{self.names[1]} = {row[0][1]}" if self.ys else tr(f"From {row[0]}", f"{row[0]} から")
            lines.append(f"{start}: {' '.join(filter(None, grid.labels(row)))}.")
        return opening + " ".join(lines)


def _axis(items: Iterable[Any], limit: int) -> list[Any]:
    if not isinstance(items, Iterable):
        raise GameError(
            tr(
                f"Give the positions as a range or a list, such as range(10), not {brief(items)}.",
                f"局面は {brief(items)} ではなく、range(10) のような範囲かリストで指定してください。",
            )
        )
    return list(islice(items, limit + 1))


def tabulate(
    function: Callable[[Any], object],
    xs: Iterable[Any],
    ys: Iterable[Any] | None = None,
    *,
    names: Iterable[str] = ("x", "y"),
    where: Callable[[Any], object] | None = None,
    moves: Callable[[Any], Iterable[Any]] | None = None,
    y_up: bool = False,
    wrap: int | None = None,
    plain: bool = False,
    limit: int = MAX_CELLS,
) -> Table:
    """Call `function` on each position, and keep the results as a `Table`.

    A bool or an `Outcome` shows as a win, a loss or a draw. An integer shows as a Grundy number, with zero marked.

    Args:
        function: Takes one position, as `solver.wins` and `solver.grundy` do.
        xs: The positions: numbers, triples or anything else. With `ys`, the first coordinates.
        ys: The second coordinates. A position is then the pair `(x, y)`.
        names: What to call the coordinates.
        where: A test on a position. Those that fail it are left blank.
        moves: The game's moves, so that a page can highlight where a cell leads.
        y_up: Draw `ys` upwards, as on a graph, instead of downwards.
        wrap: The row length of a table without `ys`. Set it to a period to line the repeats up.
        plain: Numbers are scores or counts, so zero is not a loss.
        limit: The most cells to compute.
    """
    across, down = _axis(xs, limit), None if ys is None else _axis(ys, limit)
    cells = len(across) * (1 if down is None else len(down))
    if cells > limit:
        raise GameError(
            tr(
                f"The table would have more than {limit:,} cells. Use smaller ranges, or pass a larger `limit`.",
                f"表が {limit:,} マスを超えます。範囲を狭めるか、`limit` を増やしてください。",
            )
        )
    if wrap is not None and (not isinstance(wrap, int) or wrap < 1):
        raise GameError(tr("`wrap` must be a whole number from 1 up.", "`wrap` には 1 以上の整数を指定してください。"))
    named = (names,) if isinstance(names, str) else tuple(names)
    named += ("x", "y")[len(named) : 1 if down is None else 2]
    positions: Iterable[Any] = across if down is None else product(across, down)
    try:
        values = fill_in(function, where, iter(positions), cells)
    except TypeError:
        for item in (*across, *(down or ())):
            require_hashable(item)
        raise
    ranges = xs if isinstance(xs, range) else None, ys if isinstance(ys, range) else None
    return Table(values, function, across, down, named, moves, y_up, wrap, plain, where, ranges)

"""The values of a function over many positions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from solutions.games.drawing import Figure
from solutions.games.grid import Grid


@dataclass(repr=False)
class Table:
    """What `tabulate` returns: a figure in a notebook or a page, aligned text in a terminal."""

    values: dict[Any, Any]
    """The value of each position."""
    xs: list[Any]
    ys: list[Any] | None
    names: tuple[str, ...]
    moves: Callable[[Any], Iterable[Any]] | None
    y_up: bool
    wrap: int | None
    plain: bool

    def __getitem__(self, position: Any) -> Any:
        return self.values[position]

    def _grid(self) -> Grid:
        if self.ys is not None:
            ys = self.ys[::-1] if self.y_up else self.ys
            cells = [[(x, y) for x in self.xs] for y in ys]
            return Grid(self.values, cells, list(map(str, self.xs)), list(map(str, ys)), self.names, self.plain)
        length = self.wrap or (max(len(self.xs), 1) if len(self.xs) <= 16 else 10)
        cells = [self.xs[i : i + length] for i in range(0, len(self.xs), length)]
        return Grid(self.values, cells, None, None, self.names, self.plain)

    def figure(self) -> Figure:
        """The table as a drawing."""
        return self._grid().figure(self.moves, self.y_up and self.ys is not None)

    def _repr_html_(self) -> str:
        return self.figure().svg()

    def __repr__(self) -> str:
        return self._grid().text()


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
) -> Table:
    """Call `function` on each position: `x` in one dimension, `(x, y)` in two. `plain` leaves zero unmarked."""
    across, down = list(xs), None if ys is None else list(ys)
    positions = across if down is None else ((x, y) for x in across for y in down)
    values = {position: function(position) for position in positions if where is None or where(position)}
    return Table(values, across, down, tuple(names), moves, y_up, wrap, plain)

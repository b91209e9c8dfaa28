"""Games that are won by having a reply ready: pins, dominoes, five in a row and Chomp."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import TypeVar

Place = TypeVar("Place")
Cell = tuple[int, int]
Line = tuple[Cell, ...]
Bar = tuple[int, ...]


def knock_down(pins: str) -> Iterator[str]:
    """Knock down one pin, or two neighbours. "I" stands and "." has fallen."""
    for width in (1, 2):
        for i in range(len(pins)):
            if pins[i : i + width] == "I" * width:
                yield pins[:i] + "." * width + pins[i + width :]


def empty_board(height: int, width: int) -> frozenset[Cell]:
    return frozenset(product(range(height), range(width)))


def place_domino(free: frozenset[Cell]) -> Iterator[frozenset[Cell]]:
    for row, column in sorted(free):
        for neighbour in (row, column + 1), (row + 1, column):
            if neighbour in free:
                yield free - {(row, column), neighbour}


def full_lines(side: int) -> list[Line]:
    """The diagonals, rows and columns of a square board."""
    span = range(side)
    diagonals = [tuple((i, i) for i in span), tuple((i, side - 1 - i) for i in span)]
    return diagonals + [tuple((i, j) for j in span) for i in span] + [tuple((i, j) for i in span) for j in span]


def pairing(lines: Iterable[Iterable[Place]]) -> list[tuple[Place, Place]] | None:
    """Two cells from each line, with no cell used twice, or None."""
    if not (todo := [list(line) for line in lines]):
        return []
    if len({cell for line in todo for cell in line}) < 2 * len(todo):
        return None
    for pair in combinations(todo[0], 2):
        rest = pairing([cell for cell in line if cell not in pair] for line in todo[1:])
        if rest is not None:
            return [pair, *rest]
    return None


def bite(bar: Bar) -> Iterator[Bar]:
    """A bar is the length of each row. The square at row 0, column 0 is never eaten."""
    for row, length in enumerate(bar):
        for column in range(row == 0, length):
            yield bar[:row] + tuple(min(later, column) for later in bar[row:])

from collections.abc import Iterator

Cell = tuple[int, int]


def moves(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    for dx, dy in (-2, 1), (-2, -1), (1, -2), (-1, -2):
        if x + dx >= 0 and y + dy >= 0:
            yield x + dx, y + dy

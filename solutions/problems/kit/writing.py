"""Write an input."""

from collections.abc import Iterable


def lines(*rows: int | str | Iterable[int | str]) -> str:
    """One line for each argument; the items of a collection are separated by spaces."""
    return "".join(f"{row if isinstance(row, int | str) else ' '.join(map(str, row))}\n" for row in rows)

"""A finite stand-in for Plate Game: a plate's centre must be on a grid. A position is the set of spots still free."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from random import Random
from typing import NamedTuple

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Spot = tuple[int, int]
Free = frozenset[Spot]


class Table(NamedTuple):
    a: int
    b: int
    r: int


class GridGame:
    """There are side × side spots, evenly spaced. A plate on an outer spot touches the table's edge."""

    def __init__(self, table: Table, side: int = 5) -> None:
        self.table, self.side = table, side
        fits = table.r <= table.a - table.r and table.r <= table.b - table.r
        self.start: Free = frozenset(product(range(side), range(side)) if fits else ())
        self.wins = Solver(self.moves).wins

    def overlap(self, one: Spot, other: Spot) -> bool:
        # Lengths are multiplied by side - 1, to keep them whole.
        a, b, r = self.table
        dx, dy = (one[0] - other[0]) * (a - 2 * r), (one[1] - other[1]) * (b - 2 * r)
        return dx * dx + dy * dy < (2 * r * (self.side - 1)) ** 2

    @cached_property
    def blocked_by(self) -> dict[Spot, set[Spot]]:
        return {spot: {other for other in self.start if self.overlap(spot, other)} for spot in self.start}

    def moves(self, free: Free) -> Iterator[Free]:
        return (free - self.blocked_by[spot] for spot in free)

    def winning_openings(self) -> set[Spot]:
        return {spot for spot in self.start if not self.wins(self.start - self.blocked_by[spot])}


def answer(table: Table) -> str:
    game = GridGame(table)
    return "First" if game.wins(game.start) else "Second"


def read(reader: Reader) -> Table:
    return Table(reader.integer("a"), reader.integer("b"), reader.integer("r"))


def write(table: Table) -> str:
    return lines(table)


def tiny() -> Iterator[Table]:
    return (Table(a, b, r) for a, b, r in product(range(1, 8), repeat=3))


def random_case(rng: Random) -> Table:
    r = rng.randint(1, 55)
    longest = min(100, 7 * r)  # On a roomier table the search takes too long.
    return Table(rng.randint(r, longest), rng.randint(r, longest), r)

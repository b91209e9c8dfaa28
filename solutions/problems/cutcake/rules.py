"""Cutcake, as the statement gives it. A cake is its height and its width."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Cake = tuple[int, int]
Cakes = tuple[Cake, ...]
Position = tuple[Cakes, bool]
"""The cakes, and whether Left is to move."""


def cuts(cake: Cake, by_left: bool) -> list[tuple[Cake, Cake]]:
    """The two pieces of each cut, the smaller one first."""
    h, w = cake
    if by_left:
        return [((h, part), (h, w - part)) for part in range(1, w // 2 + 1)]
    return [((part, w), (h - part, w)) for part in range(1, h // 2 + 1)]


def replaced(cakes: Cakes, index: int, pieces: Cakes) -> Cakes:
    """Largest first, and without the single squares, which nobody can cut."""
    kept = [cake for cake in (*cakes[:index], *pieces, *cakes[index + 1 :]) if cake != (1, 1)]
    return tuple(sorted(kept, reverse=True))


def moves(position: Position) -> Iterator[Position]:
    cakes, left = position
    for index, cake in enumerate(cakes):
        for pieces in cuts(cake, left):
            yield replaced(cakes, index, pieces), not left


SOLVER = Solver(moves)


def answer(cakes: Cakes) -> str:
    return " ".join("Left" if SOLVER.wins((cakes, left)) == left else "Right" for left in (True, False))


def read(reader: Reader) -> Cakes:
    return tuple((reader.integer("H_i"), reader.integer("W_i")) for _ in range(reader.integer("N")))


def write(cakes: Cakes) -> str:
    return lines(len(cakes), *cakes)


def cakes_up_to(area: int) -> list[Cake]:
    return [(h, w) for h in range(1, area + 1) for w in range(1, area // h + 1)]


def tiny() -> Iterator[Cakes]:
    return chain(all_multisets(cakes_up_to(18), [1]), all_multisets(cakes_up_to(8), [2]))


def random_case(rng: Random) -> Cakes:
    return tuple(rng.choice(cakes_up_to(area)) for area in rng.choice([(15, 4), (10, 4, 4), (6, 6, 3, 3)]))

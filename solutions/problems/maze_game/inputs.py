"""Maze Game's larger inputs. A maze that dominoes cover has no winning start, and one cell more or less gives many."""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random

from solutions.problems.kit.generators import Grid, random_grid
from solutions.problems.kit.spread import ladder
from solutions.problems.maze_game.rules import Cell, beside

SIDE = 100


def drawn(height: int, width: int, is_open: Callable[[int, int], bool]) -> Grid:
    return tuple("".join("." if is_open(r, c) else "#" for c in range(width)) for r in range(height))


def dominoes(rng: Random, height: int, width: int, flaws: int) -> Grid:
    """Dominoes dropped at random until no more fit, and walls on the rest. Then `flaws` cells are turned over."""
    cells = list(product(range(height), range(width)))
    free = set(cells)
    rng.shuffle(cells)
    for cell in cells:
        if cell in free and (partners := [other for other in beside(cell) if other in free]):
            free -= {cell, rng.choice(partners)}
    walls: set[Cell] = free ^ set(rng.sample(cells, flaws))
    return drawn(height, width, lambda r, c: (r, c) not in walls)


def lopsided(rng: Random, height: int, width: int) -> Grid:
    """Walls on one chessboard colour in the top half and on the other below, so that spare cells are far apart."""
    return drawn(height, width, lambda r, c: (r + c) % 2 != (2 * r < height) or rng.random() >= 0.04)


def snake(side: int, walls: tuple[Cell, ...] = ()) -> Grid:
    """One corridor that winds through the whole maze."""
    return drawn(side, side, lambda r, c: (r % 2 == 0 or c == (side - 1 if r % 4 == 1 else 0)) and (r, c) not in walls)


def corridor(rng: Random, side: int) -> Grid:
    """One corridor of even length that turns every way, so that a domino laid wrongly is mended only from far off."""
    rooms = set(product(range(0, side, 2), repeat=2))
    walk = longest = [rng.choice(sorted(rooms))]
    while walk:
        r, c = walk[-1]
        rooms.discard((r, c))
        if doors := [(i, j) for i, j in beside((r, c)) if (2 * i - r, 2 * j - c) in rooms]:
            i, j = rng.choice(doors)
            walk = [*walk, (i, j), (2 * i - r, 2 * j - c)]
            longest = max(longest, walk, key=len)
        else:
            walk = walk[:-2]
    cells = set(longest[1:])
    return drawn(side, side, lambda r, c: (r, c) in cells)


def transposed(maze: Grid) -> Grid:
    return tuple(map("".join, zip(*maze, strict=True)))


def mid_size(rng: Random) -> Iterator[Grid]:
    for step, (short, long) in enumerate(zip(ladder(rng, 4, 50, 16), ladder(rng, 6, 60, 16), strict=True)):
        height, width = (short, long) if step % 2 else (long, short)
        yield dominoes(rng, height, width, flaws=0)
        yield dominoes(rng, height, width, flaws=1 + step % 3)
        yield random_grid(rng, height, width, "#" + "." * rng.choice((1, 2, 4, 9, 30)))
    for maze in [("." * SIDE,), ("." * (SIDE - 1) + "#",), dominoes(rng, 3, SIDE, 2), snake(21), snake(22)]:
        yield from (maze, transposed(maze))
    yield from (corridor(rng, side) for side in (11, 25, 50, 75, SIDE, SIDE))
    yield from (lopsided(rng, 30, 40), drawn(SIDE, SIDE, lambda r, c: False))
    yield drawn(SIDE, SIDE, lambda r, c: r == c == SIDE - 1)
    yield drawn(SIDE, SIDE, lambda r, c: (r + c) % 2 == 0)


LARGEST = {
    "no_walls": lambda rng: ("." * SIDE,) * SIDE,
    "random_walls": lambda rng: random_grid(rng, SIDE, SIDE, "." * 9 + "#"),
    "lopsided": lambda rng: lopsided(rng, SIDE, SIDE),
    "snake": lambda rng: transposed(snake(SIDE, walls=((0, 0),))),
    "one_wall": lambda rng: drawn(SIDE, SIDE, lambda r, c: (r, c) != (0, 1)),
    "dense_walls": lambda rng: dominoes(rng, SIDE, SIDE, flaws=0),
    "dense_walls_with_flaws": lambda rng: dominoes(rng, SIDE, SIDE, flaws=6),
}

"""Game in Momotetsu World's larger inputs. Most end within two points of a draw, so a small error changes the answer.

Every game enters each diagonal once. So a diagonal with one mark throughout shifts the result by a known point.
"""

from collections.abc import Iterator, Sequence
from random import Random

from solutions.problems.kit.generators import Grid
from solutions.problems.kit.spread import ladder

SIDE = 2000
MARKS = str.maketrans("01", "-+")


def coin_flips(rng: Random, height: int, width: int) -> Grid:
    return tuple(f"{rng.getrandbits(width):0{width}b}".translate(MARKS) for _ in range(height))


def mark(diagonal: int, for_first: bool) -> str:
    """The mark that helps the first player, or the second. The first player enters the odd diagonals."""
    return "+" if for_first == (diagonal % 2 == 1) else "-"


def result(grid: Sequence[str]) -> int:
    """The first player's lead at the end. A cell marked `0` scores nothing."""
    points = {"+": 1, "-": -1, "0": 0}
    entering: dict[int, int] = {}  # by row, for the diagonal after this one
    for diagonal in reversed(range(len(grid) + len(grid[0]) - 1)):
        choose, sign = (min, 1) if diagonal % 2 else (max, -1)
        rows = range(max(0, diagonal - len(grid[0]) + 1), min(len(grid), diagonal + 1))
        onward = {i: choose([entering[k] for k in (i, i + 1) if k in entering] or [0]) for i in rows}
        entering = {i: onward[i] + sign * points[grid[i][diagonal - i]] for i in rows}
    return onward[0]


def close_game(rng: Random, height: int, width: int) -> Grid:
    """Random marks, but for some diagonals that give one player a large lead and then take it back."""
    diagonals = range(1, height + width - 1)
    steering = sorted(rng.sample(diagonals, len(diagonals) // rng.choice((2, 3, 6))), reverse=rng.random() < 0.5)
    noise = coin_flips(rng, height, width)

    def painted(marks: dict[int, str]) -> Grid:
        return tuple("".join(marks.get(i + j, own) for j, own in enumerate(row)) for i, row in enumerate(noise))

    missing = rng.randint(-1, 2) - result(painted(dict.fromkeys(steering, "0")))
    for_first = (len(steering) + missing) // 2
    return painted({diagonal: mark(diagonal, place < for_first) for place, diagonal in enumerate(steering)})


def comeback(height: int, width: int, first_leads: bool) -> Grid:
    """One player gains on each move of the game's first half, and the other on each move of the rest."""
    moves = height + width - 2
    marks = "".join(mark(diagonal, (2 * diagonal <= moves) == first_leads) for diagonal in range(moves + 1))
    return tuple(marks[i : i + width] for i in range(height))


def mid_size(rng: Random) -> Iterator[Grid]:
    for short, long in zip(ladder(rng, 4, 110, 16), ladder(rng, 8, 130, 16), strict=True):
        yield from (close_game(rng, short, long), close_game(rng, long, short), coin_flips(rng, long, long))
    for short, long in [(1, 40), (2, 300), (200, 300), (40, 600), (5, 1100), (1, SIDE), (2, SIDE), (3, SIDE)]:
        yield from (close_game(rng, short, long), close_game(rng, long, short))
    for first_leads in (True, False):
        yield from (comeback(2, SIDE, first_leads), comeback(SIDE, 2, first_leads))
        # The result is 256 or -256, which is 0 in a byte.
        yield ("".join(mark(diagonal, first_leads) for diagonal in range(257)),)


LARGEST = {
    "uniform": lambda rng: coin_flips(rng, SIDE, SIDE),
    "second_gets_every_plus": lambda rng: ("+-" * (SIDE // 2), "-+" * (SIDE // 2)) * (SIDE // 2),
    "one_column_short": lambda rng: comeback(SIDE, SIDE - 1, first_leads=False),
    "wide": lambda rng: comeback(SIDE // 4, SIDE, first_leads=True),
    "tall": lambda rng: comeback(SIDE, SIDE // 4, first_leads=False),
}

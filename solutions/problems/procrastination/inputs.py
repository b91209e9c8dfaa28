"""Procrastination's larger inputs: groups that are worth the same, or differ by one of the highest cubes."""

from collections.abc import Iterator
from random import Random

from solutions.problems.procrastination.rules import Case

CASES, HEIGHT = 1000, 50
SWAP = str.maketrans("WB", "BW")


def tower(rng: Random, height: int, run: int = 1) -> str:
    """It starts with at least `run` cubes of one colour."""
    return (rng.choice("WB") * run + "".join(rng.choice("WB") for _ in range(height)))[:height]


def close_call(rng: Random, height: int) -> Case:
    """The groups differ in one top cube, beside towers that are worth much more."""
    lower, heavy, other = tower(rng, height - 1), tower(rng, HEIGHT, 40), tower(rng, HEIGHT)
    return (lower + rng.choice("WB"), heavy, other), (other, heavy, lower + rng.choice("WB"))


def mid_size(rng: Random) -> Iterator[Case]:
    white, black, empty = ("W" * HEIGHT,) * 3, ("B" * HEIGHT,) * 3, ("",) * 3
    yield from [(white, black), (black, white), (white, white), (empty, white), (black, empty)]
    for height in range(2, HEIGHT + 1):
        small, heavy = "W" + "B" * (height - 1), tower(rng, HEIGHT, 40)
        # Two of `small` are worth the same as one that is a cube shorter.
        pairs: list[Case] = [((small, heavy, small), (heavy, small[:-1], "")), ((heavy, "", ""), ("", heavy, small))]
        pairs += [((small, small.translate(SWAP), ""), empty), close_call(rng, height)]
        for first, second in pairs:
            yield from [(first, second), (second, first)]


LARGEST = {
    "close": lambda rng: [close_call(rng, HEIGHT) for _ in range(CASES)],
    "one_colour": lambda rng: [(("W" * HEIGHT,) * 3, ("W" * HEIGHT, "W" * HEIGHT, "W" * (HEIGHT - 1) + "B"))] * CASES,
    "empty": lambda rng: [(("",) * 3, (tower(rng, 1), "", "")) for _ in range(CASES)],
}

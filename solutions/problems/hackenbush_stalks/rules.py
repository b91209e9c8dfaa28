"""Hackenbush Stalks, as the statement gives it. A stalk is its colours from the ground up."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists, all_multisets
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Stalks = tuple[str, ...]
Position = tuple[Stalks, str]
"""The stalks, and the colour of the player to move."""


def cuts(stalk: str, colour: str) -> list[str]:
    """What is left after each cut that this player can make."""
    return [stalk[:i] for i, edge in enumerate(stalk) if edge == colour]


def moves(position: Position) -> Iterator[Position]:
    stalks, colour = position
    for after in move_in_one(stalks, lambda stalk: cuts(stalk, colour)):
        yield after, "R" if colour == "B" else "B"


SOLVER = Solver(moves)


def answer(stalks: Stalks) -> str:
    return str(len(SOLVER.winning_moves((stalks, "B"))))


def read(reader: Reader) -> Stalks:
    return tuple(reader.word("S_i", "BR") for _ in range(reader.integer("N")))


def write(stalks: Stalks) -> str:
    return lines(len(stalks), stalks)


def stalks_up_to(height: int) -> list[str]:
    return ["".join(edges) for edges in all_lists("BR", range(1, height + 1))]


def tiny() -> Iterator[Stalks]:
    return chain(all_multisets(stalks_up_to(4), [1, 2]), all_multisets(stalks_up_to(3), [3]))


def random_stalk(rng: Random, height: int) -> str:
    return "".join(rng.choice("BR") for _ in range(height))


def random_case(rng: Random) -> Stalks:
    count = rng.randint(2, 4)
    return tuple(random_stalk(rng, rng.randint(1, 14 // count)) for _ in range(count))

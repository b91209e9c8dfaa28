"""A Funny Game, as the statement gives it. A position lists the ring's places: "o" for a coin, "." for a gap."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


def without(ring: str, place: int) -> str:
    return ring[:place] + "." + ring[place + 1 :]


def moves(ring: str) -> Iterator[str]:
    """Take a coin, and perhaps the next one too."""
    for place, coin in enumerate(ring):
        if coin == "o":
            yield (rest := without(ring, place))
            following = (place + 1) % len(ring)
            if rest[following] == "o":
                yield without(rest, following)


SOLVER = Solver(moves)


def answer(n: int) -> str:
    return "Alice" if SOLVER.wins("o" * n) else "Bob"


def read(reader: Reader) -> int:
    return reader.integer("n")


def write(n: int) -> str:
    return lines(n)


def tiny() -> range:
    return range(1, 11)


def random_case(rng: Random) -> int:
    return rng.randint(11, 14)

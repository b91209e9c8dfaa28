"""Berzerk, as the statement gives it. A position is the token's cell, and the player to move: Rick 0, Morty 1."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Steps = tuple[int, ...]
Position = tuple[int, int]
WIN, UNDECIDED, LOSS = 1, 0, -1


class Ring(NamedTuple):
    n: int
    rick: Steps
    morty: Steps


def moves(ring: Ring, position: Position) -> list[Position]:
    cell, player = position
    if cell == 1:
        return []
    steps = ring.morty if player else ring.rick
    return [((cell - 1 + step) % ring.n + 1, 1 - player) for step in steps]


def timed_game(ring: Ring) -> Callable[[Position, int], int]:
    """The result for the player to move, if only `left` more moves may be made."""

    @cache
    def result(position: Position, left: int) -> int:
        options = moves(ring, position)
        if not options:
            return LOSS
        if left == 0:
            return UNDECIDED
        return max(-result(after, left - 1) for after in options)

    return result


def answer(ring: Ring) -> str:
    # A winner need never repeat a position, so 2n moves are enough.
    result, words = timed_game(ring), {WIN: "Win", UNDECIDED: "Loop", LOSS: "Lose"}
    cells = range(2, ring.n + 1)
    return "\n".join(" ".join(words[result((cell, player), 2 * ring.n)] for cell in cells) for player in (0, 1))


def read_steps(reader: Reader, count: str, name: str) -> Steps:
    steps = reader.integers(name, reader.integer(count))
    reader.require(len(set(steps)) == len(steps), "distinct")
    return steps


def read(reader: Reader) -> Ring:
    return Ring(reader.integer("n"), read_steps(reader, "k_1", "a_i"), read_steps(reader, "k_2", "b_i"))


def write(ring: Ring) -> str:
    n, rick, morty = ring
    return lines(n, (len(rick), *rick), (len(morty), *morty))


def tiny() -> Iterator[Ring]:
    for n in range(2, 6):
        sets = [steps for count in range(1, n) for steps in combinations(range(1, n), count)]
        yield from (Ring(n, rick, morty) for rick, morty in product(sets, repeat=2))


def random_case(rng: Random) -> Ring:
    n = rng.randint(6, 9)
    rick, morty = (tuple(rng.sample(range(1, n), rng.randint(1, 4))) for _ in range(2))
    return Ring(n, rick, morty)

"""Weighted Tic-Tac-Toe, as the statement gives it. A position lists each cell's owner: "T", "A" or "." for nobody."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Numbers = tuple[int, ...]
EMPTY = "." * 9
RANDOM_BOARDS = 16
"""Each board costs a search of its own, so the random cases come from a pool of this size."""


def mover(owners: str) -> str:
    return "T" if owners.count("T") == owners.count("A") else "A"


@cache
def line_made(owners: str) -> bool:
    rows, columns = (owners[:3], owners[3:6], owners[6:]), (owners[::3], owners[1::3], owners[2::3])
    return any(line in ("TTT", "AAA") for line in (*rows, *columns, owners[::4], owners[2:7:2]))


@cache
def moves(owners: str) -> list[str]:
    free = [] if line_made(owners) else [cell for cell in range(9) if owners[cell] == "."]
    return [owners[:cell] + mover(owners) + owners[cell + 1 :] for cell in free]


def score(numbers: Numbers, owners: str, player: str) -> int:
    return sum(number for number, owner in zip(numbers, owners, strict=True) if owner == player)


def ending(numbers: Numbers, owners: str) -> bool:
    """Has the player to move won a game that is over? On a full board, that player is Aoki."""
    return not line_made(owners) and score(numbers, owners, "A") > score(numbers, owners, "T")


def search(numbers: Numbers) -> Callable[[str], bool]:
    """Tells whether the player to move wins a position."""

    @cache
    def wins(owners: str) -> bool:
        return not all(map(wins, moves(owners))) if moves(owners) else ending(numbers, owners)

    return wins


def answer(numbers: Numbers) -> str:
    return "Takahashi" if search(numbers)(EMPTY) else "Aoki"


def read(reader: Reader) -> Numbers:
    numbers = reader.integers("A_i", 9)
    reader.require(sum(numbers) % 2 == 1, "odd")
    return numbers


def write(numbers: Numbers) -> str:
    return lines(numbers[:3], numbers[3:6], numbers[6:])


def images(numbers: Numbers) -> Iterator[Numbers]:
    """The board, turned and reflected in all eight ways."""
    for _ in range(4):
        numbers = numbers[::3] + numbers[1::3] + numbers[2::3]
        yield numbers
        numbers = numbers[6:] + numbers[3:6] + numbers[:3]
        yield numbers


def tiny() -> Iterator[Numbers]:
    """The boards of 0s and −1s, up to symmetry."""
    return (each for each in product((-1, 0), repeat=9) if sum(each) % 2 and each == min(images(each)))


def with_odd_sum(numbers: Numbers) -> Numbers:
    return numbers[0] + 1 - sum(numbers) % 2, *numbers[1:]


def random_case(rng: Random) -> Numbers:
    # Takahashi wins nearly every board that is not mostly negative.
    return with_odd_sum(random_list(Random(rng.randrange(RANDOM_BOARDS)), 9, -9, 0))

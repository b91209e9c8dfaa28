"""Let's Play Nim, as the statement gives it. A position is the coins in each bag and on each dish."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_multisets, random_list
from solutions.problems.kit.heaps import move_in_one
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Coins = tuple[int, ...]
Position = tuple[Coins, Coins]


def moves(position: Position) -> Iterator[Position]:
    bags, dishes = position
    if not any(bags):
        yield from ((bags, after) for after in move_in_one(dishes, range))
    for i, coins in enumerate(bags):
        if coins:
            emptied = (*bags[:i], 0, *bags[i + 1 :])
            for j, dish in enumerate(dishes):
                yield emptied, (*dishes[:j], dish + coins, *dishes[j + 1 :])


def in_order(position: Position) -> Position:
    """Neither bags nor dishes have an order, so the search needs only one of their arrangements."""
    bags, dishes = position
    return tuple(sorted(bags)), tuple(sorted(dishes))


SOLVER = Solver[Position](lambda position: map(in_order, moves(position)))


def opening(bags: Coins) -> Position:
    return bags, (0,) * len(bags)


def answer(bags: Coins) -> str:
    return "First" if SOLVER.wins(in_order(opening(bags))) else "Second"


def read(reader: Reader) -> Coins:
    return reader.integers("a_i", reader.integer("N"))


def write(bags: Coins) -> str:
    return lines(len(bags), bags)


def tiny() -> Iterator[Coins]:
    return all_multisets(range(1, 6), lengths=range(1, 5))


def random_case(rng: Random) -> Coins:
    count = rng.randint(2, 6)
    return random_list(rng, count, 1, {2: 12, 3: 7, 4: 4, 5: 3, 6: 2}[count])

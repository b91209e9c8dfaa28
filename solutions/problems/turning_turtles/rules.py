"""Turning Turtles, as the statement gives it. A position is the row of coins."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


def turned(coins: str, i: int) -> str:
    return coins[:i] + ("T" if coins[i] == "H" else "H") + coins[i + 1 :]


def moves(coins: str) -> Iterator[str]:
    for i, coin in enumerate(coins):
        if coin == "H":
            after = turned(coins, i)
            yield after
            for j in range(i):
                yield turned(after, j)


SOLVER = Solver(moves)


def answer(coins: str) -> str:
    return str(len(SOLVER.winning_moves(coins)))


def read(reader: Reader) -> str:
    return reader.word("S", "HT", reader.integer("N"))


def write(coins: str) -> str:
    return lines(len(coins), coins)


def tiny() -> Iterator[str]:
    return map("".join, all_lists("HT", lengths=range(1, 9)))


def random_case(rng: Random) -> str:
    return "".join(rng.choice("HT") for _ in range(rng.randint(9, 10)))

"""Move and Win, as the statement gives it. A position is both pieces' squares, and whose turn it is."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from random import Random

from solutions.games import CyclicSolver, Outcome
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Case = tuple[int, int, int]
Position = tuple[int, int, str]


def moves(n: int, position: Position) -> list[Position]:
    a, b, turn = position
    if turn == "Alice":
        return [(to, b, "Borys") for to in (a - 1, a + 1) if 1 <= to <= n and to != b]
    return [(a, to, "Alice") for to in (b - 1, b + 1) if 1 <= to <= n and to != a]


def answer(case: Case) -> str:
    n, a, b = case
    outcome = CyclicSolver(partial(moves, n)).outcome((a, b, "Alice"))
    return {Outcome.WIN: "Alice", Outcome.LOSS: "Borys", Outcome.DRAW: "Draw"}[outcome]


def read(reader: Reader) -> Case:
    return reader.integer("N"), reader.integer("A"), reader.integer("B")


def write(case: Case) -> str:
    return lines(case)


def tiny() -> Iterator[Case]:
    return ((n, a, b) for n in range(2, 13) for a, b in combinations(range(1, n + 1), 2))


def random_case(rng: Random) -> Case:
    n = rng.randint(13, 30)
    a, b = sorted(rng.sample(range(1, n + 1), 2))
    return n, a, b

"""01 Game, as the statement gives it. A position is the string."""

from collections.abc import Iterator
from random import Random

from solutions.games import Solver, all_strings
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


def erasures(s: str) -> dict[int, str]:
    """For each place where a pair can be erased, the string that is left."""
    return {i: s[:i] + s[i + 2 :] for i in range(len(s) - 1) if s[i] != s[i + 1]}


def moves(s: str) -> list[str]:
    return list(erasures(s).values())


SOLVER = Solver(moves)


def answer(s: str) -> str:
    return "DA" if SOLVER.wins(s) else "NET"


def read(reader: Reader) -> str:
    return reader.word("s", "01")


def write(s: str) -> str:
    return lines(s)


def tiny() -> Iterator[str]:
    return all_strings("01", range(1, 10))


def random_case(rng: Random) -> str:
    return "".join(rng.choice("01") for _ in range(rng.randint(10, 18)))

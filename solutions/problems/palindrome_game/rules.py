"""Palindrome Game, as the statement gives it. A position is the string, and whether it has just been reversed."""

from collections.abc import Iterator
from random import Random

from solutions.games import ScoreSolver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Position = tuple[str, bool]


def moves(position: Position) -> Iterator[tuple[int, Position]]:
    """The points for the mover, -1 for a payment, and the next position."""
    s, just_reversed = position
    for i, digit in enumerate(s):
        if digit == "0":
            yield -1, (s[:i] + "1" + s[i + 1 :], False)
    if s != s[::-1] and not just_reversed:
        yield 0, (s[::-1], True)


SOLVER = ScoreSolver(moves)


def answer(s: str) -> str:
    lead = SOLVER.score((s, False))
    return "ALICE" if lead > 0 else "BOB" if lead < 0 else "DRAW"


def read(reader: Reader) -> str:
    s = reader.word("s", "01", reader.integer("n"))
    reader.require("0" in s, "some_zero")
    return s


def write(s: str) -> str:
    return lines(len(s), s)


def tiny() -> Iterator[str]:
    return ("".join(digits) for digits in all_lists("01", range(1, 9)) if "0" in digits)


def random_case(rng: Random) -> str:
    """A palindrome with a few more zeros, which may spoil it."""
    half = rng.choices("0111", k=rng.randint(5, 6))
    digits = half + half[::-1][rng.randint(0, 1) :]
    for _ in range(rng.randint(int("0" not in half), 2)):
        digits[rng.randrange(len(digits))] = "0"
    return "".join(digits)

"""An Ordinary Game, as the statement gives it. A position is the string."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from solutions.games import Solver
from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines


def moves(s: str) -> list[str]:
    return [s[:i] + s[i + 1 :] for i in range(1, len(s) - 1) if s[i - 1] != s[i + 1]]


SOLVER = Solver(moves)


def answer(s: str) -> str:
    return "First" if SOLVER.wins(s) else "Second"


def neighbours_differ(s: str) -> bool:
    return all(left != right for left, right in pairwise(s))


def read(reader: Reader) -> str:
    s = reader.word("s", ascii_lowercase)
    reader.require(neighbours_differ(s), "letters")
    return s


def write(s: str) -> str:
    return lines(s)


def tiny() -> Iterator[str]:
    return filter(neighbours_differ, map("".join, all_lists("abcd", lengths=range(3, 7))))


def random_word(rng: Random, length: int, alphabet: str) -> str:
    letters = [rng.choice(alphabet)]
    while len(letters) < length:
        letters.append(rng.choice(alphabet.replace(letters[-1], "")))
    return "".join(letters)


def random_case(rng: Random) -> str:
    return random_word(rng, rng.randint(7, 13), "".join(rng.sample(ascii_lowercase, rng.randint(2, 6))))

"""Lucky 7 Battle, as the statement gives it. A position is how many digits are written, and the number they make."""

from collections.abc import Iterator
from itertools import product
from random import Random
from string import digits

from solutions.problems.kit.generators import all_lists
from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Rounds = tuple[tuple[int, str], ...]


def choices(rounds: Rounds, done: int, number: int) -> list[int]:
    digit, _ = rounds[done]
    return [10 * number + digit, 10 * number]


def takahashi_wins(rounds: Rounds, done: int = 0, number: int = 0) -> bool:
    if done == len(rounds):
        return number % 7 == 0
    _, writer = rounds[done]
    results = (takahashi_wins(rounds, done + 1, longer) for longer in choices(rounds, done, number))
    return any(results) if writer == "T" else all(results)


def answer(rounds: Rounds) -> str:
    return "Takahashi" if takahashi_wins(rounds) else "Aoki"


def rounds_of(offered: str, writers: str) -> Rounds:
    return tuple(zip(map(int, offered), writers, strict=True))


def read(reader: Reader) -> Rounds:
    n = reader.integer("N")
    return rounds_of(reader.word("S", digits, n), reader.word("X", "AT", n))


def write(rounds: Rounds) -> str:
    return lines(len(rounds), "".join(str(digit) for digit, _ in rounds), "".join(writer for _, writer in rounds))


def tiny() -> Iterator[Rounds]:
    return all_lists(list(product(range(10), "AT")), lengths=(1, 2))


def random_case(rng: Random) -> Rounds:
    """Takahashi writes most of the later digits, or he would seldom win."""
    n = rng.randint(3, 10)
    return tuple((rng.randrange(10), rng.choice("AAT" if i < n - 3 else "ATTTT")) for i in range(n))

"""Shiritori, as the statement gives it. A position is the word that was said last."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from string import ascii_letters

from solutions.problems.kit.reader import Reader
from solutions.problems.kit.writing import lines

Words = tuple[str, ...]
WIN, UNDECIDED, LOSS = 1, 0, -1


def moves(words: Words, last: str) -> list[str]:
    return [word for word in words if word[:3] == last[-3:]]


def timed_game(words: Words) -> Callable[[str, int], int]:
    """The result for the player who must answer `last`, if only `left` more words may be said."""

    @cache
    def result(last: str, left: int) -> int:
        replies = moves(words, last)
        if not replies:
            return LOSS
        if left == 0:
            return UNDECIDED
        return max(-result(word, left - 1) for word in replies)

    return result


def answer(words: Words) -> str:
    # A winner need never let the same player face the same word twice, so 2N words are enough.
    result = timed_game(words)
    names = {WIN: "Aoki", UNDECIDED: "Draw", LOSS: "Takahashi"}
    return "\n".join(names[result(word, 2 * len(words))] for word in words)


def read(reader: Reader) -> Words:
    return tuple(reader.word("s_i", ascii_letters) for _ in range(reader.integer("N")))


def write(words: Words) -> str:
    return lines(len(words), *words)


def tiny() -> Iterator[Words]:
    """Every list of up to four words made of two blocks, with at most four different blocks, up to their names."""
    blocks = ["aaa", "bbb", "ccc", "ddd"]
    rows: list[list[str]] = [[]]
    for length in range(1, 9):
        rows = [[*row, block] for row in rows for block in blocks[: len(set(row)) + 1]]
        if length % 2 == 0:
            yield from (tuple(row[i] + row[i + 1] for i in range(0, length, 2)) for row in rows)


def random_case(rng: Random) -> Words:
    """Two letters, so that words often chain. They differ only in case, and short words overlap themselves."""
    return tuple("".join(rng.choices("aA", k=rng.randint(3, 8))) for _ in range(rng.randint(3, 12)))

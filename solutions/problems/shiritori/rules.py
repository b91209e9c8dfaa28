"""Shiritori, as the statement gives it. A position is the word that was said last."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import pairwise, product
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


def all_blocks(rng: Random) -> list[str]:
    blocks = list(map("".join, product(ascii_letters, repeat=3)))
    rng.shuffle(blocks)
    return blocks


def joined(rng: Random, pairs: Iterable[tuple[str, str]]) -> Words:
    words = [f"{head}xx{tail}" for head, tail in pairs]
    rng.shuffle(words)
    return tuple(words)


def long_chain(rng: Random) -> Words:
    """One chain through all 52³ blocks, and further words that lead anywhere."""
    blocks = all_blocks(rng)
    movers = blocks[-2::-2]  # their chain word wins, so the other words leave the whole chain decided
    extra = [(rng.choice(movers), rng.choice(blocks)) for _ in range(2 * 10**5 - len(blocks) + 1)]
    return joined(rng, [*pairwise(blocks), *extra])


def random_words(rng: Random, blocks: int) -> Words:
    used = all_blocks(rng)[:blocks]
    return joined(rng, ((rng.choice(used), rng.choice(used)) for _ in range(2 * 10**5)))


LARGEST = {
    "long_chain": long_chain,
    "many_draws": lambda rng: random_words(rng, 5 * 10**4),
}

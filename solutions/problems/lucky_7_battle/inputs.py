"""Lucky 7 Battle's larger inputs.

A random game is decided by its last few digits: before them, all remainders win or all lose. So most of these are
built from the end, with rounds that keep some remainders winning and some losing.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from solutions.problems.kit.spread import ladder
from solutions.problems.lucky_7_battle.rules import Rounds

LENGTH = 2 * 10**5
Round = tuple[int, str]
Remainders = frozenset[int]


@cache
def open_rounds(good: Remainders) -> list[tuple[Round, Remainders]]:
    """The rounds that can come just before `good` and leave the game open, each with its own good remainders."""
    found = []
    for digit, writer in product(range(10), "AT"):
        needed = 1 if writer == "T" else 2
        before = frozenset(r for r in range(7) if (10 * r % 7 in good) + ((10 * r + digit) % 7 in good) >= needed)
        if 0 < len(before) < 7:
            found.append(((digit, writer), before))
    return found


def close_game(rng: Random, length: int, takahashi_wins: bool) -> Rounds:
    """The first round decides: with 0 as its digit, the other player would win."""
    rounds: list[Round] = []
    goods = [frozenset({0})]
    while len(rounds) < length - 1:
        step, good = rng.choice(open_rounds(goods[-1]))
        rounds.append(step)
        goods.append(good)
        if len(rounds) == length - 1 and (0 in good) == takahashi_wins:
            del rounds[-8:], goods[-8:]
    digit = rng.choice([d for d in range(10) if (d % 7 in goods[-1]) == takahashi_wins])
    return (digit, "T" if takahashi_wins else "A"), *reversed(rounds)


def mid_size(rng: Random) -> Iterator[Rounds]:
    yield from [((7, "A"),) * 100, ((0, "A"),) * 100, ((9, "T"),) * 100, ((9, "A"),) * 100]
    yield ((1, "A"), *((7, "T"),) * 99)
    for length in ladder(rng, 11, 5000, 20):
        yield from (close_game(rng, length, True), close_game(rng, length, False))


LARGEST = {
    "close_win": lambda rng: close_game(rng, LENGTH, True),
    "close_loss": lambda rng: close_game(rng, LENGTH, False),
    "only_the_first_digit_counts": lambda rng: ((1, "A"), *((7, "A"),) * (LENGTH - 1)),
}

"""Exchange Game's larger inputs. The hands are about equally large, so that the numbers decide."""

from collections.abc import Iterator
from random import Random

from solutions.problems.exchange_game.rules import Position
from solutions.problems.kit.generators import random_list

MOST = 10**9


def dealt(rng: Random, places: str) -> Position:
    """Different numbers. `places` tells where each one is, from the smallest up: A, B, or C for the table."""
    cards = list(zip(sorted(rng.sample(range(1, MOST + 1), len(places))), places, strict=True))
    rng.shuffle(cards)
    a, b, c = (tuple(number for number, place in cards if place == wanted) for wanted in "ABC")
    return a, b, c


def mid_size(rng: Random) -> Iterator[Position]:
    yield from [((MOST,) * 5, (MOST,) * 5, (MOST,) * 2), ((MOST,), (MOST - 1,), (MOST - 1,))]
    yield from (dealt(rng, places) for places in ("AAAAAAAAAABC", "CABBBBBBBBBB", "CCCCCCCCCCBA", "CCCCCCCCCCAB"))
    # The cards that decide are the smallest, under many that nobody can pick up.
    yield from [((2,), (1,), (*(MOST,) * 9, 1)), ((1, 2), (3,), (1, *(MOST,) * 8))]
    for step in range(36):
        n, on_table = rng.randint(3, 4), rng.randint(1, 2)
        m = n - step % 2
        if step % 3:
            yield dealt(rng, "".join(rng.sample("A" * n + "B" * m + "C" * on_table, n + m + on_table)))
        else:
            a, b, c = (random_list(rng, size, MOST - 4, MOST) for size in (n, m, on_table))
            yield a, b, c


# The first two are among the longest searches that hill climbing found for the Python solution.
LARGEST = {
    "long_loss": lambda rng: dealt(rng, "AACABCAABBAB"),
    "long_win": lambda rng: dealt(rng, "AACAAABABBAB"),
    "small_cards_on_the_table": lambda rng: dealt(rng, "CCCCABABABAB"),
}

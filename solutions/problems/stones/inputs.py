"""Stones' larger inputs. With many amounts nearly every pile is won, so the piles are picked from a table."""

from collections.abc import Iterator
from random import Random

from solutions.problems.kit.spread import any_magnitude, ladder
from solutions.problems.stones.rules import Pile

AMOUNTS, MOST = 100, 10**5


def random_amounts(rng: Random, count: int, low: int, high: int) -> tuple[int, ...]:
    return tuple(sorted(rng.sample(range(low, high + 1), count)))


def winning_moves(most: int, amounts: tuple[int, ...]) -> list[int]:
    """For each pile up to `most`, how many moves win."""
    counts = [0] * (most + amounts[-1] + 1)
    for stones in range(most + 1):
        if counts[stones] == 0:
            for amount in amounts:
                counts[stones + amount] += 1
    return counts[: most + 1]


def close_piles(most: int, amounts: tuple[int, ...], deciding: int) -> list[Pile]:
    """The largest lost pile, then the largest that only `amounts[deciding]` wins. Either may be missing."""
    counts, piles = winning_moves(most, amounts), range(most, amounts[-1] - 1, -1)
    lost = next((k for k in piles if counts[k] == 0), None)
    won = next((k for k in piles if counts[k] == 1 and counts[k - amounts[deciding]] == 0), None)
    return [Pile(k, amounts) for k in (lost, won) if k is not None]


def mid_size(rng: Random) -> Iterator[Pile]:
    yield from [Pile(MOST, (MOST,)), Pile(MOST, (MOST // 2,)), Pile(MOST, (MOST // 2, MOST)), Pile(2**16, (2**16,))]
    yield from [
        Pile(MOST - 1, (1,)),
        Pile(5050, tuple(range(1, AMOUNTS + 1))),
        Pile(5049, tuple(range(1, AMOUNTS + 1))),
    ]
    for step, most in enumerate(ladder(rng, 300, 6000, 27)):
        count = (AMOUNTS, rng.randint(2, 10), rng.randint(11, 70), rng.randint(5, 30))[step % 4]
        amounts = random_amounts(rng, count, 1, any_magnitude(rng, 2 * count, max(2 * count, most // 2)))
        yield from close_piles(most, amounts, deciding=(-1, 0, count // 2)[step % 3])
    # Few amounts keep a long table cheap. Large ones keep it from falling into a short period.
    for most, high in [(20_000, 60), (40_000, 700), (70_000, 5000), (MOST, 30_000)]:
        yield from close_piles(most, random_amounts(rng, 5, 1, high), deciding=-1)


def only_the_largest_wins(rng: Random) -> Pile:
    """The other amounts are odd, so they lose from an even pile."""
    odd = [2 * half + 1 for half in random_amounts(rng, AMOUNTS - 2, 1, 10**4)]
    return Pile(MOST, (1, *odd, MOST - 2))


LARGEST = {
    "odd_amounts": lambda rng: Pile(MOST, tuple(range(1, 2 * AMOUNTS, 2))),
    "huge_amounts": lambda rng: Pile(MOST, tuple(range(MOST - AMOUNTS + 1, MOST + 1))),
    "random_amounts": lambda rng: close_piles(MOST, random_amounts(rng, AMOUNTS, 1, 10**4), deciding=-1)[1],
    "random_amounts_lost": lambda rng: close_piles(MOST, random_amounts(rng, AMOUNTS, 1, 1000), deciding=-1)[0],
    "spread_amounts_lost": lambda rng: close_piles(MOST, random_amounts(rng, AMOUNTS, 1, 80_000), deciding=-1)[0],
    "only_the_largest_wins": only_the_largest_wins,
}

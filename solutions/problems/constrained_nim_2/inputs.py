"""Constrained Nim 2's larger inputs. Most piles lie at an end of a run of equal Grundy numbers."""

from collections.abc import Iterator
from functools import partial
from random import Random

from solutions.problems.constrained_nim_2.rules import Case, Take
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.nim_positions import made_lost, with_one_more
from solutions.problems.kit.spread import any_magnitude, ladder

PILES, MOST = 2 * 10**5, 10**9
# The period's ends: 2 and 2·10^9. Then one, two and many runs in a period, with the last run whole or cut short.
TAKES = [
    *(Take(1, 1), Take(MOST, MOST), Take(1, MOST), Take(1, MOST - 1), Take(2, MOST), Take(MOST // 2, MOST // 2)),
    *(Take(MOST // 3, MOST), Take(10**8 + 1, 10**8 + 2), Take(31623, MOST - 31623), Take(1000, 10**6), Take(7, 2**20)),
]


def grundy(take: Take, pile: int) -> int:
    return pile % sum(take) // take.least


def highest_value(take: Take) -> int:
    return min(sum(take) - 1, MOST) // take.least


def pile_worth(rng: Random, take: Take, value: int) -> int:
    period = sum(take)
    first = value * take.least
    last = min(first + take.least - 1, period - 1, MOST)
    remainder = rng.choice((first, last, rng.randint(first, last)))
    periods = (MOST - remainder) // period
    pile = remainder + period * rng.choice((rng.randint(0, periods), any_magnitude(rng, 0, periods)))
    return pile or last or min(period, MOST)


def lost(rng: Random, take: Take, piles: list[int]) -> Case:
    return take, tuple(made_lost(piles, partial(grundy, take), partial(pile_worth, rng, take)))


def lost_at_run_ends(rng: Random, take: Take, count: int) -> Case:
    return lost(rng, take, [pile_worth(rng, take, value) for value in random_list(rng, count, 0, highest_value(take))])


def mid_size(rng: Random) -> Iterator[Case]:
    yield from [(Take(MOST, MOST), (MOST,)), (Take(MOST, MOST), (MOST - 1,)), (Take(1, MOST - 1), (MOST,))]
    yield from [(Take(1, MOST), piles) for piles in ((MOST, MOST - 1), (2**29,), (2**16,), (2**29, 2**28, 3 * 2**28))]
    yield from [(Take(MOST // 2, MOST), (MOST, MOST - 1)), (Take(2**28, 2**29), (2**29 - 1, 2**28))]
    takes = TAKES + [Take(least, any_magnitude(rng, least, MOST)) for least in ladder(rng, 2, MOST // 2, 25)]
    counts = ladder(rng, 3, 3000, len(takes))
    rng.shuffle(counts)
    for step, (take, count) in enumerate(zip(takes, counts, strict=True)):
        yield (case := lost_at_run_ends(rng, take, count))
        if step % 4:
            bit = 1 << rng.randrange(highest_value(take).bit_length())
            yield take, tuple(with_one_more(case[1], pile_worth(rng, take, bit), step))


LARGEST = {
    "narrow_range": lambda rng: lost(rng, Take(3, 1000), list(random_list(rng, PILES - 2, 10**8, MOST))),
    "wide_range_equal_pairs": lambda rng: (Take(1, MOST), random_list(rng, PILES // 2, 10**8, MOST) * 2),
    "long_runs": lambda rng: lost(rng, Take(12345, 4 * 10**8), list(random_list(rng, PILES - 2, 1, MOST))),
    "longest_period": lambda rng: (Take(MOST, MOST), (MOST - 1,) * (PILES - 1) + (MOST,)),
}

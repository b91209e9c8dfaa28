"""VS AtCoder's larger inputs. There are only 2,600 piles, so lost positions can test the value of every one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from solutions.problems.kit.nim_positions import with_one_more
from solutions.problems.kit.spread import ladder, nim_sum
from solutions.problems.vs_atcoder.rules import Pile, Piles, piles_up_to

COUNT, MOST = 10**5, 50
EVERY_PILE = piles_up_to(MOST, MOST)


@cache
def values_by_blue(white: int) -> list[int]:
    """Grundy numbers, by a window that slides over the takes. Bit v of `present` says that it holds a v."""
    traded = values_by_blue(white - 1)[white:] if white else None
    values: list[int] = []
    window: Counter[int] = Counter()
    present = 0
    for blue in range(len(traded) if traded else MOST + sum(range(MOST + 1)) + 1):
        if blue % 2:
            window[gone := values[blue // 2]] -= 1
            present ^= (window[gone] == 0) << gone
        reached = present | (1 << traded[blue] if traded else 0)
        values.append(value := (~reached & (reached + 1)).bit_length() - 1)
        window[value] += 1
        present |= 1 << value
    return values


def grundy(pile: Pile) -> int:
    return values_by_blue(pile[0])[pile[1]]


def lost(piles: Sequence[Pile]) -> Piles:
    """Add a pile for each bit of the xor. Without white stones, 2v blue ones are worth v."""
    total = nim_sum(map(grundy, piles))
    return *piles, *((0, 2 << bit) for bit in range(total.bit_length()) if total >> bit & 1)


def mid_size(rng: Random) -> Iterator[Piles]:
    yield from [((0, 1),), ((0, MOST),), lost([(MOST, MOST)]), lost(EVERY_PILE)]
    yield from [((0, 32),), ((0, 32), (0, 16))]
    # Two wrong values can cancel in one sum, but hardly in all of these.
    for count in (100, 1300, 1300, 1300):
        yield lost(rng.sample(EVERY_PILE, count))
    counts = ladder(rng, 4, 3000, 18)
    rng.shuffle(counts)
    for step, (count, white) in enumerate(zip(counts, ladder(rng, 1, 28, 18), strict=True)):
        pool = piles_up_to(white, rng.choice((MOST, rng.randint(2, MOST))))
        yield (piles := lost(rng.choices(pool, k=count)))
        yield tuple(with_one_more(piles, rng.choice([pile for pile in pool if grundy(pile)]), step))


LARGEST = {
    "random": lambda rng: lost(rng.choices(EVERY_PILE, k=COUNT - 5)),
    "all_fifty": lambda rng: ((MOST, MOST),) * COUNT,
    "fifty_after_small_piles": lambda rng: lost([(MOST, MOST), *rng.choices(piles_up_to(3, 3), k=COUNT - 6)])[::-1],
    "all_but_one_fifty": lambda rng: ((MOST, MOST),) * (COUNT - 1) + ((0, 2 * (grundy((MOST, MOST)) ^ 1)),),
}

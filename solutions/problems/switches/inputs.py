"""Sum of Switches' larger inputs. The cards are shifted until the final score is 0 or 1 away from changing the winner.

In such a game, a point lost anywhere shows in the output, and a colder first card rarely wins.
"""

from collections.abc import Iterator, Sequence
from random import Random

from solutions.problems.kit.generators import random_list
from solutions.problems.kit.spread import ladder
from solutions.problems.switches.rules import Cards, mirrored, random_cards

CARDS, MOST = 2 * 10**5, 10**18


def scoring(rng: Random, gaps: Sequence[int], score: int, bound: int = MOST) -> Cards:
    """Cards within `bound` that have these gaps, and end at `score` when Left starts."""
    # The first half leans to Left and the second to Right, so a running total strays far from the final one.
    lows = []
    for index, gap in enumerate(gaps):
        inset = rng.randint(0, (2 * bound - gap) // 2)
        lows.append(bound - gap - inset if 2 * index < len(gaps) else inset - bound)
    missing = score - sum(lows) - sum(sorted(gaps, reverse=True)[::2])
    for index, gap in enumerate(gaps):
        shift = max(-bound - lows[index], min(missing, bound - gap - lows[index]))
        lows[index] += shift
        missing -= shift
        if missing == 0:
            return tuple((low + gap, low) for low, gap in zip(lows, gaps, strict=True))
    raise ValueError(f"no cards within {bound} that have these gaps end at {score}")


def close_game(rng: Random, gaps: Sequence[int], starter_wins: bool, bound: int = MOST) -> Cards:
    """Left, starting, wins with nothing to spare, or loses by one point."""
    least_winning = 1 - len(gaps) % 2
    return scoring(rng, gaps, least_winning if starter_wins else least_winning - 1, bound)


def sides_swapped(cards: Cards) -> Cards:
    return tuple((-b, -a) for a, b in cards)


def hottest_at(gaps: Sequence[int], place: int) -> list[int]:
    """Make one gap the widest, by a single point."""
    return [*gaps[:place], max(gaps) + 1, *gaps[place + 1 :]]


def close_games(rng: Random) -> Iterator[Cards]:
    bounds = (30, 10**4, 10**9, 2**32, 2**54, MOST, MOST)
    for step, count in enumerate(ladder(rng, 7, 3000, 21)):
        bound = bounds[step % 7]
        # Gaps of any width; nearly equal ones, which a double cannot tell apart; many of 0.
        low, high = [(0, bound), (bound - 30, bound), (0, 2)][step % 3]
        gaps = hottest_at(random_list(rng, count, low, high), (count - 1, 0, count // 2, count - 1)[step % 4])
        won, lost = (close_game(rng, gaps, wins, bound) for wins in (True, False))
        yield from [won, sides_swapped(lost)] if step % 2 else [sides_swapped(won), lost]


def mid_size(rng: Random) -> Iterator[Cards]:
    widest = (MOST, -MOST)
    yield from [(widest,), (widest,) * 10, (widest,) * 11, ((-MOST, -MOST),), ((0, 0),) * 256, ((0, 0),) * 257]
    yield from close_games(rng)
    # Only the hotter card wins, and it is hotter by one part in 10^18.
    for near_tie in [((MOST, 1 - MOST), (MOST - 1, 1 - MOST)), ((MOST - 1, 1 - MOST), (MOST, 1 - MOST))]:
        yield from [near_tie, sides_swapped(near_tie)]
    # Scores that a narrow integer takes for 0, or gives the wrong sign.
    for score in (2**31, 2**32, 2**63, 2**64, 2**64 - 1, 2**65, 2**70):
        cards = scoring(rng, random_list(rng, 2 * (score // MOST + 4), 0, 1000), score)
        yield from [cards, sides_swapped(cards)]


LARGEST = {
    "mirrored": lambda rng: mirrored(rng, random_cards(rng, CARDS // 2, MOST)),
    "mirrored_odd": lambda rng: mirrored(rng, random_cards(rng, CARDS // 2 - 1, MOST), ((0, 0),)),
    "uniform": lambda rng: random_cards(rng, CARDS, MOST),
    "rising_gaps": lambda rng: close_game(rng, range(MOST - CARDS, MOST), starter_wins=True),
    "all_equal": lambda rng: ((MOST, MOST),) * CARDS,
}

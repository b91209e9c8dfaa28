"""The larger inputs of Bowls and Beans: reaches of several shapes, and beans that are steered to a chosen xor."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random

from solutions.problems.bowls_and_beans.rules import Bowls
from solutions.problems.kit.generators import random_list
from solutions.problems.kit.nim_positions import cancelling
from solutions.problems.kit.spread import any_magnitude, ladder, nim_sum

BOWLS, MOST = 10**5, 10**9
Row = list[tuple[int, int]]  # the reach and the Grundy number of the bowls 1, 2, ...
REACHES: Sequence[Callable[[Random, int], int]] = (
    lambda rng, bowl: rng.randint(1, bowl),
    lambda rng, bowl: any_magnitude(rng, 1, bowl),
    lambda rng, bowl: bowl + 1 - any_magnitude(rng, 1, bowl),
    lambda rng, bowl: bowl if rng.random() < 0.8 else rng.randint(1, bowl),
    lambda rng, bowl: max(1, bowl - rng.randrange(3)),
)


def by_definition(reaches: Sequence[int]) -> Row:
    values = [0]
    for reach in reaches:
        within = set(values[-reach:])
        values.append(next(value for value in count() if value not in within))
    return list(zip(reaches, values[1:], strict=True))


def same_reach(bowls: int, reach: int) -> Row:
    return [(min(bowl, reach), bowl % (reach + 1)) for bowl in range(1, bowls)]


def climbs(rng: Random, bowls: int) -> Row:
    """Values that climb from 0 again and again, mixed with new records. They are known without taking any mex."""
    row: Row = []
    last, start, next_value = [0], 0, 1
    for bowl in range(1, bowls):
        if next_value > 1 and rng.randrange(bowls) < 8:
            start, next_value = bowl, 0
        if next_value == len(last) or (next_value > 0 and rng.random() < 0.3):
            row.append((bowl, len(last)))
            last.append(bowl)
        else:
            # Reach the whole of this climb, and stop short of the value's last bowl.
            shortest, longest = max(1, bowl - start), bowl - last[next_value] - 1
            row.append((rng.choice((shortest, longest, rng.randint(shortest, longest))), next_value))
            last[next_value] = bowl
        while next_value < len(last) and last[next_value] >= start:
            next_value += 1
    return row


def filled(rng: Random, row: Row, target: int, most: int = MOST) -> Bowls:
    """Random beans, with the parity of at most two bowls changed so that the xor is `target`."""
    reaches, values = zip(*row, strict=True)
    beans = list(random_list(rng, len(row), 0, most - 1))
    total = nim_sum(value for value, number in zip(values, beans, strict=True) if number % 2)
    for value in cancelling(total ^ target, max(values)):
        beans[values.index(value)] ^= 1
    return tuple(zip(reaches, beans, strict=True))


def only_in(row: Row, beans: dict[int, int]) -> Bowls:
    return tuple((reach, beans.get(bowl, 0)) for bowl, (reach, _) in enumerate(row, 1))


def mid_size(rng: Random) -> Iterator[Bowls]:
    yield from [((1, MOST),), ((1, MOST - 1),), ((1, 2**24 + 1),), ((1, MOST), (2, MOST), (3, MOST - 1))]
    for power in (32, 64, 256, 1024):
        # The last bowl's value fills a tree of this size, or is the first that does not fit.
        yield filled(rng, same_reach(power, power), 0)
        yield only_in(same_reach(power + 1, power), {power: 1})
        yield only_in(same_reach(power + 2, power + 1), {1: 1, power: 1, power + 1: 1})
    rows = [climbs(rng, 3000), same_reach(2000, 1), same_reach(2500, 777)]
    for step, bowls in enumerate(ladder(rng, 12, 1500, 25)):
        rows.append(by_definition([REACHES[step % len(REACHES)](rng, bowl) for bowl in range(1, bowls)]))
    for step, row in enumerate(rows):
        most = MOST if step % 2 else 2 * any_magnitude(rng, 2, MOST // 2)
        yield filled(rng, row, 0, most)
        if step % 4:
            yield filled(rng, row, 1 << rng.randrange(max(value for _, value in row).bit_length()), most)


LARGEST = {
    "full_reach": lambda rng: filled(rng, same_reach(BOWLS, BOWLS), 2**16),
    "random_reach_even_beans": lambda rng: tuple(
        (rng.randint(1, bowl), 2 * rng.randint(0, MOST // 2)) for bowl in range(1, BOWLS)
    ),
    "long_window": lambda rng: filled(rng, same_reach(BOWLS, 70_000), 0),
    "climbs": lambda rng: filled(rng, climbs(rng, BOWLS), 0),
}

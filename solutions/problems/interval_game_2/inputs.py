"""Interval Game 2's larger inputs. Many intervals seldom lose, so lost cases are cut out of random ones."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, count
from random import Random

from solutions.problems.interval_game_2.rules import Intervals, scattered
from solutions.problems.kit.spread import any_magnitude, ladder

CASES, COUNT, TOP = 20, 100, 100
# Worth 23, the most that a local search found in half of the intervals. Random ones stay far lower.
RICH = (
    *((1, 2), (2, 3), (2, 5), (4, 5), (4, 8), (5, 6), (5, 7), (6, 7), (7, 8), (7, 11)),
    *((8, 9), (8, 10), (9, 10), (10, 12), (10, 13), (12, 13), (12, 14), (13, 14), (13, 15), (14, 15)),
    *((14, 18), (14, 19), (15, 18), (17, 18), (17, 19), (17, 20), (17, 22), (18, 20), (19, 22), (19, 23)),
    *((20, 21), (22, 24), (23, 25), (24, 25), (25, 27), (25, 28), (27, 28), (28, 31), (28, 33), (28, 34)),
    *((29, 30), (30, 31), (31, 32), (31, 34), (32, 34), (33, 34)),
)


def inside(intervals: Intervals, left: int, right: int) -> Intervals:
    return tuple((start, end) for start, end in intervals if left <= start and end <= right)


def range_values(intervals: Intervals) -> Callable[[int, int], int]:
    @cache
    def value(left: int, right: int) -> int:
        reached = {value(left, start) ^ value(end, right) for start, end in inside(intervals, left, right)}
        return next(each for each in count() if each not in reached)

    return value


def lost_and_won(intervals: Intervals) -> Iterator[Intervals]:
    """The widest range that is lost, and the same with the move that would leave it."""
    value = range_values(intervals)
    starts, ends = (sorted(set(points)) for points in zip(*intervals, strict=True))
    ranges = sorted(((left, right) for left in starts for right in ends), key=lambda pair: pair[0] - pair[1])
    left, right = next((each for each in ranges if value(*each) == 0), (1, 1))
    if lost := inside(intervals, left, right):
        yield lost
        if len(lost) < COUNT and (left > 1 or right < TOP):
            yield ((1, left), *lost) if left > 1 else (*lost, (right, TOP))


def shifted(intervals: Intervals, by: int) -> Intervals:
    return tuple((start + by, end + by) for start, end in intervals)


def fan(rng: Random, points: int) -> Intervals:
    """A few short intervals, and a long one from every point to the same end, or from the same start."""
    to_the_end = [(start, points) for start in range(1, points)]
    from_the_start = [(1, end) for end in range(2, points + 1)]
    return *scattered(rng, points, points + 3, 3), *rng.choice((to_the_end, from_the_start))


def mid_size(rng: Random) -> Iterator[Intervals]:
    units = tuple((start, start + 1) for start in range(1, TOP))
    yield from [((1, TOP),), ((TOP - 1, TOP),), ((1, TOP - 1), (TOP - 1, TOP)), ((1, 2), (2, TOP)), ((1, TOP),) * COUNT]
    yield from [units, units[1:], units[:-1], (*units, (1, 3)), (*units[1:], (1, TOP)), units[:50] * 2]
    yield tuple((start, TOP + 1 - start) for start in range(1, TOP // 2 + 1))
    # Large values decide a game only where two of them meet in a xor.
    for missing in range(0, len(RICH), 2):
        yield *RICH, *shifted(RICH[:missing] + RICH[missing + 1 :], 50)
    yield from ((*RICH, *wall, *shifted(RICH, 50)) for wall in ([], [(34, 51)], [(33, 52)], [(30, 51), (34, 55)]))
    for end in (20, 35, 50, 70, TOP):
        # These last exactly two moves. One more interval, among many with its end, is the only winning move.
        two_moves = ((1, 2), *((start, end) for start in range(2, end)))
        yield from [two_moves, (*two_moves, (1, end)), ((1, end), *two_moves)]
    for points in range(12, 36, 2):
        yield (intervals := fan(rng, points))
        yield from lost_and_won(intervals)
    for number in [*ladder(rng, 12, COUNT, 50), *[COUNT] * 4]:
        top = rng.choice((TOP, rng.randint(12, TOP)))
        intervals = shifted(scattered(rng, number, top, any_magnitude(rng, 2, top // 2)), rng.choice((0, TOP - top)))
        yield intervals
        yield from lost_and_won(intervals)


def central(rng: Random) -> Intervals:
    """Short intervals near the middle lie inside the most ranges."""
    return (*rng.sample(list(combinations(range(43, 59), 2)), COUNT - 1), (1, TOP))


def mirrored(rng: Random) -> Intervals:
    half = scattered(rng, COUNT // 2, TOP // 2, 6)
    return *half, *((TOP + 1 - end, TOP + 1 - start) for start, end in half)


LARGEST = {
    "central": lambda rng: [central(rng) for _ in range(CASES)],
    "short_and_scattered": lambda rng: [scattered(rng, COUNT, TOP, 4) for _ in range(CASES)],
    "every_length": lambda rng: [
        mirrored(rng) if rng.random() < 0.4 else scattered(rng, COUNT, TOP, any_magnitude(rng, 2, TOP))
        for _ in range(CASES)
    ],
}

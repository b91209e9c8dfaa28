"""Cut a row of numbers in two and score the lighter part. Play goes on with the other, until one number is left."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import TypeVar

P = TypeVar("P")
Row = tuple[int, ...]


def cuts(row: Row) -> Iterator[tuple[int, Row]]:
    """Each move as (points, what is left). Of two equal parts, you score the left one."""
    for i in range(1, len(row)):
        left, right = row[:i], row[i:]
        yield (sum(left), right) if sum(left) <= sum(right) else (sum(right), left)


@cache
def lead(row: Row) -> int:
    return max((points - lead(rest) for points, rest in cuts(row)), default=0)


def lead_by_intervals(row: Row) -> int:
    n, before = len(row), [0, *accumulate(row)]
    best = [[0] * (n + 1) for _ in range(n + 1)]  # best[i][j] is the lead on row[i:j].
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length
            options = []
            for cut in range(i + 1, j):
                left, right = before[cut] - before[i], before[j] - before[cut]
                options.append(left - best[cut][j] if left <= right else right - best[i][cut])
            best[i][j] = max(options)
    return best[0][n]


def take_any(cards: Row) -> Iterator[tuple[int, Row]]:
    return ((card, cards[:i] + cards[i + 1 :]) for i, card in enumerate(cards))


def alpha_beta(moves: Callable[[P], Iterable[tuple[int, P]]], position: P, alpha: float, beta: float) -> float:
    """The lead, clamped to lie between alpha and beta."""
    options = list(moves(position))
    if not options:
        return max(alpha, min(0, beta))
    for points, after in options:
        alpha = points - alpha_beta(moves, after, points - beta, points - alpha)
        if alpha == beta:
            break  # The other moves cannot matter.
    return alpha

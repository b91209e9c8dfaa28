"""Where a sequence starts to repeat."""

from collections.abc import Iterator, Sequence


def repeats(values: Sequence[object]) -> Iterator[tuple[int, int]]:
    """For each period 1, 2, 3, ..., the pair (preperiod, period) with which `values` repeats up to its end.

    This is the Z algorithm on the reversed sequence, so all the periods together take linear time.
    """
    backwards, size = values[::-1], len(values)
    matched = [0] * size
    left = right = 0  # backwards[left:right] is the furthest stretch known to match the beginning
    for period in range(1, size):
        length = min(right - period, matched[period - left]) if period < right else 0
        while period + length < size and backwards[length] == backwards[period + length]:
            length += 1
        matched[period] = length
        if period + length > right:
            left, right = period, period + length
        yield size - period - length, period

"""Finds a few terms that decide the value between them, such as the numbers of odd and of even items."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from typing import Any

from solutions.games.patterns.conditions import partition
from solutions.games.patterns.terms import Term

ROWS = 128
BEAM = 14  # unfinished sets that are carried on
TERMS_TRIED = (1200, 1200, 250)  # as the first, the second and the third of a set


def _agreeing(column: Sequence[Any]) -> int:
    """A mask with a bit for each pair of positions: whether the column has the same value at both."""
    rows = {value: mask.to_bytes(ROWS // 8, "little") for value, mask in partition(column).items()}
    return int.from_bytes(b"".join(map(rows.__getitem__, column)), "little")


def deciding_sets(terms: list[Term], values: Sequence[Any]) -> Iterator[tuple[Term, ...]]:
    """Sets of terms that never agree at two positions with different values, the likeliest to be no luck first."""
    chosen = slice(len(values) > ROWS, 2 * ROWS, 1 + (len(values) > ROWS))
    count, alike = len(values[chosen]), _agreeing(values[chosen])
    # A term with a value for nearly every position would decide anything.
    columns = ((term, term.column[chosen]) for term in terms[: max(TERMS_TRIED)])
    masks = [(term, _agreeing(column)) for term, column in columns if len(set(column)) <= count // 3]
    unfinished: list[tuple[tuple[Term, ...], int]] = [((), -1)]
    found: dict[int, tuple[float, tuple[Term, ...]]] = {}
    for size, tried in enumerate(TERMS_TRIED, 1):
        larger: dict[int, tuple[float, tuple[Term, ...]]] = {}
        for group, so_far in unfinished:
            spent = sum(term.cost for term in group)
            for term, mask in masks[:tried]:
                both = so_far & mask
                pairs, cost = both.bit_count() - count, spent + term.cost
                if both == so_far or pairs < count // 2:
                    continue
                doubt = (pairs + count - (both & alike).bit_count()) / pairs
                score, kept = ((doubt + 0.1) * (cost + 8), larger) if doubt else (cost**4 / pairs, found)
                if both not in kept or score < kept[both][0]:
                    kept[both] = score, (*group, term)
        unfinished = [(group, both) for both, (_, group) in nsmallest(BEAM, larger.items(), key=lambda e: e[1][0])]
        if size == 1:  # The plainest terms often say nothing alone.
            unfinished += [((term,), mask) for term, mask in masks[:6]]
    return (group for _, group in sorted(found.values(), key=lambda entry: entry[0]))

"""The positions that a rule is found on, and those that it is then tested on."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import chain, islice, product, zip_longest
from math import log2
from random import Random
from typing import Any

from solutions.games.meter import Exhausted, Meter
from solutions.games.mistakes import require_hashable
from solutions.games.sizes import size
from solutions.games.table import Table

MAX_FURTHER = 3000  # positions beyond the table
FURTHER_LINES = 1_000_000  # of the reader's code, for all of them
LAST_START = 300_000  # With fewer lines left no position is begun, so that a call is seldom cut short.
SHORTEST_EXTENDED = 4  # A shorter range is likely a flag, such as whose turn it is, and has no more values.
MAX_POOL = 4000  # A rule is tried on these first, and on the rest of a large table only if it survives.
SAMPLE = 240
SMALLEST = 24  # The smallest positions are often special, so they are always in the sample.
HELD_OUT = 0.2


def surprise(values: Collection[object]) -> dict[object, float]:
    """For each value, the bits of evidence in predicting it: the rarer, the more."""
    return {value: log2(len(values) / count) for value, count in Counter(values).items()}


def bits_in(values: Collection[object]) -> float:
    """The evidence in predicting all these values. Even the commonest counts a little, or "n > 1" never could."""
    bits = surprise(values)
    return sum(max(bits[value], 0.05) for value in values)


def _extended(axis: list[Any], given: range | None, count: int) -> list[Any]:
    if given is None or len(given) < SHORTEST_EXTENDED:
        return axis
    step = abs(given.step)
    return [*axis, *range(max(axis) + step, max(axis) + step * (count + 1), step)]


def _outwards(table: Table) -> Iterator[Any]:
    """The positions just past the table's ranges, the nearest first."""
    if table.ys is None:
        yield from _extended(table.xs, table.ranges[0], max(9 * len(table.xs), 300))[len(table.xs) :]
        return
    old = len(table.xs), len(table.ys)
    xs, ys = (_extended(a, given, 3 * len(a)) for a, given in zip((table.xs, table.ys), table.ranges, strict=True))
    width, height = old
    for step in range(1, 3 * max(old) + 1):
        wider, higher = (length + step * length // max(old) for length in old)
        yield from product(xs[width:wider], ys[:height])
        yield from product(xs[:wider], ys[height:higher])
        width, height = wider, higher


def _rounded(further: dict[Any, Any]) -> dict[Any, Any]:
    """The first 1, 2, 3, 4, 6, 8, 12, ... positions, since versions of Python differ a little in the lines that they run."""
    unit = 1 << max(len(further).bit_length() - 2, 0)
    return dict(islice(further.items(), len(further) // unit * unit))


def _solve_further(table: Table, given: Iterable[Any] | None) -> dict[Any, Any]:
    further: dict[Any, Any] = {}
    meter = Meter(FURTHER_LINES)
    kinds = set(map(type, table.values.values()))
    for position in islice(_outwards(table) if given is None else given, MAX_FURTHER):
        require_hashable(position)
        if meter.left < LAST_START:
            return _rounded(further)
        try:
            if position not in table.values and (table.where is None or meter.run(table.where, position)):
                value = meter.run(table.function, position)
                if given is not None or type(value) in kinds:
                    further[position] = value
        except Exhausted:
            return _rounded(further)
        except Exception:
            # Nobody promised that the function works past its table; but positions that the reader gave must.
            if given is not None:
                raise
    return further


class Evidence:
    """What is known: the table, and the positions beyond it that a fixed amount of work could solve."""

    def __init__(self, table: Table, beyond: Iterable[Any] | None) -> None:
        self.table = table.values
        if beyond is None and table._further is None:
            table._further = _solve_further(table, None)
        self.further = (table._further or {}) if beyond is None else _solve_further(table, beyond)
        self.known = self.table | self.further
        self._rng = Random(0)
        rows = list(self.table)
        if len(rows) > MAX_POOL:
            rows = [*rows[: MAX_POOL // 4], *self._rng.sample(rows[MAX_POOL // 4 :], MAX_POOL // 2)]
        self.by_size = sorted(rows, key=size)
        every_axis = beyond is not None or None not in table.ranges[: 1 if table.ys is None else 2]
        self.extended = every_axis and len(self.further) >= len(rows) * HELD_OUT / 2
        # With little beyond the table, its own largest positions stand in: no rule is fitted to them.
        spare = 0 if self.extended else int(len(rows) * HELD_OUT)
        self.held_out = set(self.by_size[len(rows) - spare :])
        self.pool = [*self.by_size, *self.further]
        self._rng.shuffle(self.pool)
        inside = self._balanced(
            self.by_size[SMALLEST : len(rows) - spare], SAMPLE - SMALLEST - min(len(self.further) // 2, SAMPLE // 3)
        )
        self.sample = [*self.by_size[: min(SMALLEST, len(rows) - spare)], *inside]
        self.sample += self._balanced(list(self.further)[: len(self.further) // 2], SAMPLE - len(self.sample))

    def _balanced(self, positions: list[Any], count: int) -> list[Any]:
        """Half of them drawn so that every value gets its turn, for a rare value says the most."""
        shuffled = self._rng.sample(positions, len(positions))
        groups: dict[object, list[tuple[Any]]] = defaultdict(list)
        for position in shuffled:
            groups[self.known[position]].append((position,))
        in_turn = (entry[0] for entries in zip_longest(*groups.values()) for entry in entries if entry)
        return list(islice(dict.fromkeys(chain(islice(in_turn, count * 2 // 3), shuffled)), count))

    def learn(self, positions: Iterable[Any]) -> bool:
        """Add positions that broke a rule to the sample. Whether any was new."""
        new = [position for position in dict.fromkeys(positions) if position not in self.sample]
        self.sample += new
        self.held_out.difference_update(new)
        return bool(new)

    def failures(
        self, predict: Callable[[Any], object], values: Mapping[Any, Any], *, whole: bool = True
    ) -> Iterator[Any]:
        """Where a prediction is wrong, in the pool and then, if `whole`, in the rest of a large table."""
        yield from (position for position in self.pool if predict(position) != values[position])
        if whole and len(self.pool) < len(values):
            tried = set(self.pool)
            yield from (p for p, value in values.items() if p not in tried and predict(p) != value)

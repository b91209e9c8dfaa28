"""Rules for a table of consecutive integers: periods, with or without a constant step."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from solutions.games.cells import label
from solutions.games.heaps import HeapGame, proof_within
from solutions.games.language import tr
from solutions.games.patterns.rule import BITS_FOR_A_FAMILY, Rule, surprise
from solutions.games.periods import repeats
from solutions.games.table import Table, consecutive

LONGEST_QUOTED = 12  # A longer period is not written out.


def periods(table: Table) -> Iterator[Rule]:
    """The table's period, if it has one."""
    positions, values = list(table.values), list(table.values.values())
    if not consecutive(positions):
        return
    first, name = positions[0], table.names[0]
    if proved := _proved(table, first, len(values)):
        yield proved
    elif len(set(values)) == 1:
        return
    elif found := _convincing(values, values):
        start, period = found
        yield _rule(name, first + start, values[start : start + period], 0, len(values))
    elif all(type(value) is int for value in values) and (
        found := _convincing([after - before for before, after in pairwise(values)], values[1:])
    ):
        start, period = found
        step = values[start + period] - values[start]
        yield _rule(name, first + start, values[start : start + period], step, len(values))


def _convincing(sequence: list[Any], values: list[Any]) -> tuple[int, int] | None:
    """The first (preperiod, period) of `sequence` that comes round three times and covers half of it."""
    bits = surprise(values)
    for start, period in repeats(sequence):
        if len(sequence) - start >= max(3 * period, start):
            # Even the commonest value counts for something, or a table that ends in wins alone would never qualify.
            if sum(max(bits[value], 0.5) for value in values[start + period :]) >= BITS_FOR_A_FAMILY:
                return start, period
            return None
    return None


def _proved(table: Table, first: int, count: int) -> Rule | None:
    """The period, if the table is a heap game's own and reaches far enough for that game's theorem."""
    game = getattr(table.function, "__self__", None)
    if not isinstance(game, HeapGame) or table.function not in (game.grundy, game.wins):
        return None
    if not (proof := proof_within(game, first + count)):
        return None
    proved, theorem = proof
    # Wins and losses can repeat sooner and faster than the Grundy numbers that they come from.
    values = [table.function(heap) for heap in range(proved.preperiod + 2 * proved.period)]
    start, period = next(pair for pair in repeats(values) if pair[0] <= proved.preperiod)
    return _rule(table.names[0], start, values[start : start + period], 0, count, theorem)


def _rule(name: str, start: int, cycle: list[Any], step: int, positions: int, proof: str | None = None) -> Rule:
    def predict(n: int) -> object:
        rounds, place = divmod(n - start, len(cycle))
        return None if n < start else cycle[place] + rounds * step if step else cycle[place]

    period = len(cycle)
    text = tr(f"From {name} = {start} on, the period is {period}", f"{name} = {start} 以降は周期 {period}")
    if step:
        text += tr(f", adding {step} each time round", f" で、1 周ごとに値が {step} ずつ変化")
    if period <= LONGEST_QUOTED:
        text += tr(": [{}]", "：[{}]").format(", ".join(map(label, cycle)))
    return Rule("period", text, positions, predict, proof)

"""Periods: of a table of consecutive integers, or of each row of a table with parameters."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, count, pairwise, takewhile
from typing import Any

from solutions.games.cells import label
from solutions.games.heaps import HeapGame, proof_within
from solutions.games.language import tr
from solutions.games.patterns import numbers
from solutions.games.patterns.candidate import Candidate
from solutions.games.patterns.evidence import surprise
from solutions.games.patterns.features import Shape
from solutions.games.patterns.question import Question
from solutions.games.patterns.source import function_source
from solutions.games.patterns.terms import UNDEFINED, Term, apply
from solutions.games.periods import repeats
from solutions.games.table import Table, consecutive

LONGEST_QUOTED = 12  # A longer period is not written out.
BITS_FOR_A_PERIOD = 16


def period(table: Table, question: Question, *, within_table: bool = False) -> Candidate | None:
    """The period of the table and of what is known after it, with or without a constant step."""
    if not consecutive(positions := list(table.values)):
        return None
    first, known = positions[0], table.values if within_table else question.values
    values = [question.values[n] for n in takewhile(known.__contains__, count(first))]
    if len(set(values)) == 1:
        return None
    # The irregular start must lie well inside the table, or the positions after it would be no test.
    latest = len(positions) * 2 // 3
    if found := _convincing(values, values, latest):
        return _candidate(table, question, first, values, *found)
    if question.about == "number" and (found := _convincing([b - a for a, b in pairwise(values)], values[1:], latest)):
        start, length = found
        return _candidate(table, question, first, values, start, length, values[start + length] - values[start])
    return None


def _convincing(sequence: list[Any], values: list[Any], latest: int) -> tuple[int, int] | None:
    """The first (preperiod, period) of `sequence` that comes round three times and covers half of it."""
    bits = surprise(values)
    for start, length in repeats(sequence):
        if len(sequence) - start >= max(3 * length, start) and start <= latest:
            # Even the commonest value counts for something, or a table that ends in wins alone would never qualify.
            least = 1 if len(sequence) >= 5 * start else 0.5
            if sum(max(bits[value], least) for value in values[start + length :]) >= BITS_FOR_A_PERIOD:
                return start, length
            return None
    return None


def proved_period(table: Table, question: Question) -> Candidate | None:
    """The period, if the table is a heap game's own and reaches far enough for that game's theorem."""
    game = getattr(table.function, "__self__", None)
    if not isinstance(game, HeapGame) or table.function not in (game.grundy, game.wins):
        return None
    if not consecutive(list(table.values)) or not (proof := proof_within(game, max(table.values) + 1)):
        return None
    proved, theorem = proof
    # Wins and losses can repeat sooner and faster than the Grundy numbers that they come from.
    values = [table.function(heap) for heap in range(proved.preperiod + 2 * proved.period)]
    start, length = next(pair for pair in repeats(values) if pair[0] <= proved.preperiod)
    return _candidate(table, question, 0, values, start, length, proof=theorem)


def _candidate(
    table: Table,
    question: Question,
    first: int,
    values: list[Any],
    start: int,
    length: int,
    step: int = 0,
    proof: str | None = None,
) -> Candidate:
    name, begin, cycle = table.names[0], first + start, values[start : start + length]
    text = tr(f"From {name} = {begin} on, the period is {length}", f"{name} = {begin} 以降は周期 {length}")
    if step:
        text += tr(f", adding {step} each time round", f" で、1 周ごとに値が {step} ずつ変化")
    if length <= LONGEST_QUOTED:
        text += tr(": [{}]", "：[{}]").format(", ".join(label(question.originals.get(v, v)) for v in cycle))
    body = (
        [f"start, cycle = {dict(enumerate(values[:start], first))!r}, {cycle!r}"] if start else [f"cycle = {cycle!r}"]
    )
    if begin:
        body += [f"if position < {begin}:", "    return start.get(position)" if start else "    return None"]
    offset = f"(position - {begin})" if begin else "position"
    body.append(f"return cycle[{offset} % {length}]" + f" + {offset} // {length} * {step}" * bool(step))
    return Candidate("period", text, function_source(body), 4 + length + start, question, proof, held_out=0)


def _row_periods(values: Mapping[tuple[int, ...], Any], place: int) -> dict[tuple[int, ...], int]:
    """The period along one coordinate, for each setting of the others. A row is known by its first position."""
    rows: dict[tuple[int, ...], list[tuple[int, ...]]] = defaultdict(list)
    for position in values:
        rows[position[:place] + position[place + 1 :]].append(position)
    found = {}
    for row in map(sorted, rows.values()):
        if len(row) >= 8 and consecutive([position[place] for position in row]):
            sequence = [values[position] for position in row]
            seen_twice = ((start, p) for start, p in repeats(sequence) if len(row) - start >= 2 * p + 2)
            start, length = min(seen_twice, key=sum, default=(0, 1))
            if length > 1 and start <= length:
                found[row[0]] = length
    return found


def _moduli(parameters: Sequence[Term]) -> Iterator[Term]:
    bases = [*parameters, *(apply(numbers.times(c), k) for c in (2, 3, 4) for k in parameters)]
    for j, k in combinations(parameters, 2):
        total = apply(numbers.PLUS, j, k)
        bases += [total, apply(numbers.times(2), total), apply(numbers.PRODUCT, j, k), apply(numbers.DISTANCE, j, k)]
        bases += [apply(numbers.PLUS, total, j), apply(numbers.PLUS, total, k)]
    yield from bases
    yield from (apply(numbers.shifted(c), base) for c in (1, -1, 2, -2, 3) for base in bases)


def fitted_periods(shape: Shape, values: Mapping[Any, Any]) -> list[tuple[int, int]]:
    """Pairs (coordinate, number of a modulus) where that modulus of the other coordinates is the period of many rows."""
    found = []
    for place in range(len(shape.parts) if shape.only_numbers and len(shape.parts) > 1 else 0):
        periods = _row_periods(values, place)
        others = shape.variables(list(periods))
        del others[place]
        votes = Counter[int]()
        for number, modulus in enumerate(_moduli(others)):
            # Rows that share one period would not show that it follows the parameter.
            votes[number] = len({m for m, length in zip(modulus.column, periods.values(), strict=True) if m == length})
        found += [(place, number) for number, distinct in votes.most_common(2) if distinct >= 3]
    return found


def remainders(variables: list[Term], fitted: list[tuple[int, int]]) -> Iterator[Term]:
    """Each coordinate modulo its fitted period. The table has vouched for these, so they cost little."""
    for place, number in fitted:
        modulus = list(_moduli([*variables[:place], *variables[place + 1 :]]))[number]
        with suppress(*UNDEFINED):
            term = apply(numbers.REMAINDER, variables[place], modulus)
            term.cost, term.amount = 3, True
            yield term

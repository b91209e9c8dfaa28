"""Features that are fitted to the table, rather than listed in advance."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from solutions.games.language import tr
from solutions.games.patterns import items, linear, sequences
from solutions.games.patterns.features import Shape
from solutions.games.patterns.question import Question
from solutions.games.patterns.terms import Term

MAX_ROWS = 10_000
ITEMS_QUOTED = 16


class Hints:
    def __init__(self, shape: Shape, question: Question) -> None:
        self._shape, self._values = shape, question.values
        values = dict(islice(question.values.items(), MAX_ROWS))
        self._periods = sequences.fitted_periods(shape, values)
        self._functions: list[Term] = []
        heaps = shape.parts[0].kind == "list" and not shape.is_tuple
        self._by_item = items.item_values(values) if heaps and question.about != "label" else None
        if self._by_item:
            self._functions += items.item_functions(shape.parts[0].name, self._by_item)

    def as_a_sum(self) -> str | None:
        """If the losing lists are those of a sum of games: in words, with the Grundy numbers that have no formula."""
        if not self._by_item or max(self._by_item.values()) > 2 * max(self._by_item):
            return None
        name = self._shape.parts[0].name
        listed = ", ".join(f"g({item}) = {value}" for item, value in islice(self._by_item.items(), ITEMS_QUOTED))
        listed += ", …" * (len(self._by_item) > ITEMS_QUOTED)
        return tr(f"the xor of g({name}[i]) over all i, where {listed}", f"g({name}[i]) の総 xor（{listed}）")

    def features(self, sample: list[Any]) -> Iterator[Term]:
        variables = self._shape.variables(sample)
        yield from sequences.remainders(variables, self._periods)
        if self._shape.only_numbers and len(variables) > 1:
            yield from linear.weighted_sums(variables, [self._values[position] for position in sample])
        yield from (items.xor_of(function, variables[0]) for function in self._functions)

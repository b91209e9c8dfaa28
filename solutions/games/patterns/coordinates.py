"""Rules that read the value off a position's coordinates."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce
from math import gcd
from operator import itemgetter, xor
from typing import Any

from solutions.games.cells import as_outcome, label
from solutions.games.language import tr
from solutions.games.patterns.rule import BITS_FOR_A_FAMILY, BITS_FOR_ONE_RULE, Rule, surprise
from solutions.games.solver import Outcome
from solutions.games.table import Table

MAX_MODULUS = 24
Values = Mapping[Any, Any]


@dataclass(frozen=True)
class Quantity:
    """A number that can be read off a position."""

    name: str
    of: Callable[[Any], int]


def nim_sum(position: tuple[int, ...]) -> int:
    return reduce(xor, position, 0)


def determined(pairs: Iterable[tuple[int, Any]]) -> dict[int, Any] | None:
    """The value that goes with each key, unless some key has two."""
    seen: dict[int, Any] = {}
    return seen if all(seen.setdefault(key, value) == value for key, value in pairs) else None


def evidence(values: Values, spent: Iterable[object] = ()) -> float:
    """The bits in predicting all these values, less those of the ones that the rule merely quotes."""
    bits = surprise(values.values())
    return sum(map(bits.__getitem__, values.values())) - sum(bits[value] for value in spent)


class Coordinates:
    """Tries each family of rules on a table whose positions are integers or tuples of integers."""

    def __init__(self, table: Table) -> None:
        self.values = table.values
        self.wins = self._wins(table)
        self.names: tuple[str, ...] = ()
        self.quantities: list[Quantity] = []
        self.tuples = all(isinstance(p, tuple) and all(isinstance(c, int) for c in p) for p in self.values)
        if all(isinstance(position, int) for position in self.values):
            self.quantities = [Quantity(table.names[0], int)]
        elif self.tuples:
            sizes = set(map(len, self.values))
            size = sizes.pop() if len(sizes) == 1 else 0  # Positions of mixed lengths have no named coordinates.
            spare = tuple("xyz") if size <= 3 else tuple(f"x{i + 1}" for i in range(size))
            self.names = (table.names if len(table.names) >= size else spare)[:size]
            self.quantities = [Quantity(name, itemgetter(i)) for i, name in enumerate(self.names)]
            if size != 1:
                self.quantities.append(Quantity(f"({' + '.join(self.names)})" if size else tr("sum", "総和"), sum))
            if size == 2:
                self.quantities.append(Quantity(f"({' − '.join(self.names)})", lambda p: p[0] - p[1]))

    @staticmethod
    def _wins(table: Table) -> Values:
        """Whether each position wins; nothing if the table is not one of wins and losses, or of Grundy numbers."""
        outcomes = {p: as_outcome(value) for p, value in table.values.items()}
        if set(outcomes.values()) <= {Outcome.WIN, Outcome.LOSS}:
            return {p: outcome is Outcome.WIN for p, outcome in outcomes.items()}
        if not table.plain and all(type(value) is int and value >= 0 for value in table.values.values()):
            return {p: value != 0 for p, value in table.values.items()}
        return {}

    def rules(self) -> Iterator[Rule]:
        """Every rule that fits, the simplest first."""
        if self.tuples:
            yield from self._multiples()
            yield from self._xor()
        if len(self.names) == 2:
            yield from self._bounded_difference()
        for quantity in self.quantities:
            yield from self._residues(quantity)
        if len(self.names) == 2:
            yield from self._diagonals(self.quantities[-1], tr("diagonal", "対角線"))
            yield from self._diagonals(self.quantities[-2], tr("antidiagonal", "反対角線"))

    def _losing(self, kind: str, condition: str, loses: Callable[[Any], bool], bits: float) -> Iterator[Rule]:
        if all(loses(p) != won for p, won in self.wins.items()) and evidence(self.wins) >= bits:
            text = tr(f"The player to move loses exactly when {condition}", f"手番側が負ける ⇔ {condition}")
            yield Rule(kind, text, len(self.wins), lambda position: not loses(position))

    def _multiples(self) -> Iterator[Rule]:
        factor = gcd(*(c for position, won in self.wins.items() if not won for c in position))
        # One or two losing positions always share some factor, so the table must reach well past it.
        if factor < 2 or max(abs(c) for position in self.wins for c in position) < 2 * factor - 1:
            return
        if factor == 2:
            condition = tr("every coordinate is even", "すべての座標が偶数")
            if len(self.names) == 2:
                condition = tr("{} and {} are both even", "{} と {} がともに偶数").format(*self.names)
        else:
            condition = tr(f"every coordinate is a multiple of {factor}", f"すべての座標が {factor} の倍数")
        kind, bits = ("all-even", BITS_FOR_ONE_RULE) if factor == 2 else ("residue", BITS_FOR_A_FAMILY)
        yield from self._losing(kind, condition, lambda p: not any(c % factor for c in p), bits)

    def _xor(self) -> Iterator[Rule]:
        name = " xor ".join(self.names) or tr("the xor of the coordinates", "全座標の xor")
        is_the_value = all(type(value) is int and value == nim_sum(p) for p, value in self.values.items())
        if is_the_value and evidence(self.values) >= BITS_FOR_ONE_RULE:
            yield Rule("xor", tr(f"The value is {name}", f"値は {name}"), len(self.values), nim_sum)
        yield from self._losing("xor", f"{name} = 0", lambda p: nim_sum(p) == 0, BITS_FOR_ONE_RULE)

    def _bounded_difference(self) -> Iterator[Rule]:
        gaps = {x - y for (x, y), won in self.wins.items() if not won}
        if not gaps:
            return
        (x, y), every = self.names, {x - y for x, y in self.wins}
        low, high = min(gaps), max(gaps)
        # A bound that lies on the table's edge says more about the table than about the game.
        below, above = low > min(every), high < max(every)
        if (low == -high and below and above) or (low == 0 == min(every) and above):
            condition, low = f"|{x} − {y}| ≤ {high}" if high else f"{x} = {y}", -high
            below = True
        elif high == 0 == max(every) and below:
            condition, high, above = f"|{x} − {y}| ≤ {-low}" if low else f"{x} = {y}", -low, True
        elif low == high and below and above:
            condition = f"{x} − {y} = {low}"
        else:
            condition = f"{low} ≤ " * below + f"{x} − {y}" + f" ≤ {high}" * above

        def loses(p: tuple[int, int]) -> bool:
            return (not below or low <= p[0] - p[1]) and (not above or p[0] - p[1] <= high)

        yield from self._losing("difference", condition, loses, BITS_FOR_A_FAMILY)

    def _residues(self, quantity: Quantity) -> Iterator[Rule]:
        if found := self._modulus(quantity, self.wins):
            modulus, wins = found
            losing = sorted(residue for residue in wins if not wins[residue])
            among = f"= {losing[0]}" if len(losing) == 1 else f"∈ {{{', '.join(map(str, losing))}}}"
            condition = f"{quantity.name} mod {modulus} {among}"
            yield from self._losing("residue", condition, lambda p: quantity.of(p) % modulus in losing, 0)
        if len(set(self.values.values())) > (2 if self.wins else 1) and (whole := self._modulus(quantity, self.values)):
            size, values = whole
            cases = ", ".join(f"{residue} → {label(values[residue])}" for residue in sorted(values))
            name = f"{quantity.name} mod {size}"
            text = tr(f"{name} decides the value: {cases}", f"値は {name} で決まる：{cases}")
            yield Rule("residue", text, len(self.values), lambda p: values.get(quantity.of(p) % size))

    @staticmethod
    def _modulus(quantity: Quantity, values: Values) -> tuple[int, dict[int, Any]] | None:
        """The smallest modulus whose residue decides the value, with the value of each residue."""
        lines = determined((quantity.of(p), value) for p, value in values.items())
        if not lines:
            return None
        # Each residue must come round three times, as a period must.
        for modulus in range(2, min(MAX_MODULUS, len(lines) // 3) + 1):
            found = determined((key % modulus, value) for key, value in lines.items())
            if found and min(Counter(key % modulus for key in lines).values()) >= 3:
                return (modulus, found) if evidence(values, found.values()) >= BITS_FOR_A_FAMILY else None
        return None

    def _diagonals(self, quantity: Quantity, line: str) -> Iterator[Rule]:
        lines = determined((quantity.of(p), value) for p, value in self.values.items())
        if lines and evidence(self.values, lines.values()) >= BITS_FOR_ONE_RULE:
            name = quantity.name.strip("()")
            text = tr(
                f"Each {line} is constant: the value depends only on {name}",
                f"各{line}上で値が一定：値は {name} だけで決まる",
            )
            yield Rule("diagonals", text, len(self.values), lambda p: lines.get(quantity.of(p)))

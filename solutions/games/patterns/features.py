"""Reads the shape of a table's positions, and lists the features that formulas start from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from keyword import iskeyword
from typing import Any

from solutions.games.patterns import claims, helpers, lists, numbers
from solutions.games.patterns.own import Feature
from solutions.games.patterns.terms import Term, apply, named

MAX_PARTS = 6  # A longer tuple is a list, even if all the tuples are as long.
# What the code of a rule already uses.
TAKEN = {*vars(helpers), *("position", "item", "rule", "total", "exceptions", "values", "_")}
TAKEN |= {"abs", "all", "bool", "enumerate", "len", "list", "max", "min", "range", "set", "sorted", "sum", "zip"}


def _all(column: Sequence[Any], kind: Any) -> bool:
    return all(isinstance(value, kind) for value in column)


def _is_tree(edges: Sequence[tuple[int, int]]) -> bool:
    return not edges or len(helpers.distances(edges, edges[0][0])) == len(edges) + 1


def kind_of(column: Sequence[Any]) -> str:
    """One of "number", "string", "letters", "list", "grid", "cells", "tree", "pairs", or "other" for what has no features of ours."""
    if _all(column, int):
        return "number"
    if _all(column, str):
        return "string"
    if not _all(column, tuple | frozenset):
        return "other"
    items = [item for row in column for item in row]
    if _all(items, int):
        return "list"
    if _all(items, str):
        return "letters" if all(len(item) == 1 for item in items) else "grid"
    if all(isinstance(item, tuple) and len(item) == 2 and _all(item, int) for item in items):
        return "tree" if all(_is_tree(list(row)) for row in column) else "pairs"
    if _all(items, tuple) and all(len(str(cell)) == 1 for row in items for cell in row):
        return "cells"
    return "other"


def identifier(name: str, spare: str, used: Sequence[str] = ()) -> str:
    fits = name.isidentifier() and not iskeyword(name) and name not in TAKEN and name not in used
    return name if fits else spare


@dataclass(frozen=True)
class Part:
    """A whole position, or one place of a tuple that has the same length in every position."""

    name: str
    variable: str
    kind: str
    place: int | None
    is_set: bool

    def of(self, position: Any) -> Any:
        value = position if self.place is None else position[self.place]
        value = sorted(value) if self.is_set else value
        if self.kind == "cells":
            return tuple("".join(map(str, row)) for row in value)
        return "".join(value) if self.kind == "letters" else value

    def preparation(self) -> Iterator[str]:
        """The lines of code that do what `of` does, once the variable is set."""
        if self.is_set:
            yield f"{self.variable} = sorted({self.variable})"
        if self.kind == "cells":
            yield f"{self.variable} = tuple(''.join(map(str, row)) for row in {self.variable})"
        if self.kind == "letters":
            yield f"{self.variable} = ''.join({self.variable})"


class Shape:
    """The parts that the positions of a table have, and the reader's own features."""

    def __init__(self, positions: Sequence[Any], names: Sequence[str], own: Mapping[str, Feature]) -> None:
        lengths = set(map(len, positions)) if _all(positions, tuple) else set()
        self.is_tuple = (
            len(lengths) == 1
            and 0 < min(lengths) <= MAX_PARTS
            and kind_of(positions) not in ("tree", "grid", "letters")
        )
        if self.is_tuple and kind_of(positions) == "cells":  # Two rows are more likely two lists.
            self.is_tuple = min(lengths) <= 2 or any(len(set(map(len, rows))) > 1 for rows in positions)
        columns = list(zip(*positions, strict=True)) if self.is_tuple else [positions]
        kinds = list(map(kind_of, columns))
        names = getattr(positions[0], "_fields", names) if self.is_tuple else names
        if len(names) < len(columns) or tuple(names) == ("x", "y") or (len(names) > 1 and not self.is_tuple):
            names = self._spare_names(kinds)
        self.parts: list[Part] = []
        for i, (kind, column) in enumerate(zip(kinds, columns, strict=True)):
            variable = identifier(names[i], f"part_{i + 1}", self._variables())
            is_set = kind != "other" and any(isinstance(value, frozenset) for value in column)
            self.parts.append(Part(names[i], variable, kind, i if self.is_tuple else None, is_set))
        self.only_numbers = set(kinds) == {"number"}
        self._own_names = {identifier(name, f"feature_{i}", self._variables()): name for i, name in enumerate(own, 1)}
        self.own_functions = {variable: own[name] for variable, name in self._own_names.items()}

    def _variables(self) -> list[str]:
        return [part.variable for part in self.parts]

    @staticmethod
    def _spare_names(kinds: list[str]) -> list[str]:
        letters = {"number": "xyzwpq", "string": "STUVWX", "letters": "STUVWX"}
        return [
            letters.get(kind, "ABCDEF")[sum(letters.get(k) == letters.get(kind) for k in kinds[:i])]
            for i, kind in enumerate(kinds)
        ]

    def unpacking(self) -> list[str]:
        """The lines of code that name the parts of `position`."""
        variables = ", ".join(self._variables()) + "," * (self.is_tuple and len(self.parts) == 1)
        return [f"{variables} = position", *(line for part in self.parts for line in part.preparation())]

    def variables(self, positions: Sequence[Any]) -> list[Term]:
        terms = [named(part.variable, part.name, 1, list(map(part.of, positions))) for part in self.parts]
        for term, part in zip(terms, self.parts, strict=True):
            term.amount = part.kind in ("number", "list")
        return terms

    def features(self, positions: Sequence[Any]) -> Iterator[Term]:
        """Terms whose values are integers, and claims, whose values are bools."""
        for variable, feature in self.own_functions.items():
            term = named(f"{variable}(position)", self._own_names[variable], 1, list(map(feature, positions)))
            term.amount = True
            yield apply(claims.HOLDS, term) if _all(term.column, bool) else term
        variables = self.variables(positions)
        parameters = [term for term, part in zip(variables, self.parts, strict=True) if part.kind == "number"]
        yield from parameters
        for term, part in zip(variables, self.parts, strict=True):
            if part.kind == "list":
                yield from lists.of_numbers(term, parameters)
                if not self.is_tuple and not part.is_set and all(term.column):
                    yield from self._with_leading_parameter(term)
            elif part.kind in ("string", "letters"):
                yield from lists.of_string(term)
            elif part.kind in ("grid", "cells"):
                yield from lists.of_grid(term)
            elif part.kind == "tree":
                yield from lists.of_tree(term, parameters)
            elif part.kind == "pairs":
                yield from lists.of_pairs(term)
        for first, second in combinations([v for v in variables if _all(v.column, tuple | str)], 2):
            yield apply(claims.EQUAL, first, second)
            yield apply(claims.EQUAL, first, apply(lists.REVERSED, second))
            if kind_of([*first.column, *second.column]) == "list":
                yield from lists.of_pairs(apply(lists.ZIPPED, first, second))
        if self.only_numbers and len(parameters) > 1:
            yield from self._of_coordinates(parameters, positions)

    @staticmethod
    def _with_leading_parameter(whole: Term) -> Iterator[Term]:
        """A position such as (k, a1, a2, ...)."""
        first, rest = (
            named(f"{whole.code()}[{index}]", f"{whole.words()}[{index}]", 2, [row[place] for row in whole.column])
            for index, place in (("0", 0), ("1:", slice(1, None)))
        )
        return (term for term in lists.of_items_and_parameters(rest, [first]) if term.form is lists.XOR)

    def _of_coordinates(self, coordinates: list[Term], positions: Sequence[Any]) -> Iterator[Term]:
        """A tuple of numbers may be heaps rather than parameters, so it is read as a list too."""
        pair = len(coordinates) == 2
        if pair:
            yield from (apply(form, *coordinates) for form in (claims.BOTH_EVEN, claims.BOTH_ODD, claims.EQUAL))
            for form in (numbers.PLUS, numbers.SMALLER, numbers.LARGER, numbers.DISTANCE, numbers.XOR, numbers.GCD):
                term = apply(form, *coordinates, extra=-min(form.cost, 2))
                term.amount = True
                yield term
        else:
            for form, extra in ((numbers.PLUS, -len(coordinates)), (numbers.XOR, -2 * len(coordinates) + 1)):
                term = coordinates[0]
                for other in coordinates[1:]:
                    term = apply(form, term, other)
                term.cost, term.amount = max(term.cost + extra, 3), True
                yield term
        if min(len(set(term.column)) for term in coordinates) <= 2:
            return  # One of them is a flag, such as whose turn it is.
        whole = named("position", f"({', '.join(part.name for part in self.parts)})", 2 + pair, positions)
        whole.amount = True
        for term in lists.of_a_pair(whole) if pair else lists.of_numbers(whole, ()):
            if term.form in (lists.XOR, *claims.MULTIPLES):
                yield term
            elif not pair:
                term.cost += 0 if term.form in (lists.MIN, lists.MAX, claims.ALL_EVEN) else 1
                yield term

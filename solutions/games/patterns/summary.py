"""A smaller table, whose positions are the few numbers that decide the value."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from solutions.games.language import tr
from solutions.games.patterns.candidate import BITS_FOR_ANY_RULE, BITS_PER_COST, Candidate
from solutions.games.patterns.deciding import deciding_sets
from solutions.games.patterns.evidence import bits_in
from solutions.games.patterns.features import Shape
from solutions.games.patterns.formula import spaced
from solutions.games.patterns.question import Question
from solutions.games.patterns.source import compiled, function_source
from solutions.games.patterns.terms import Term
from solutions.games.patterns.workbench import Workbench
from solutions.games.table import Table, tabulate

MAX_CHECKED = 12  # sets of terms, on the whole pool


@dataclass
class Summary:
    terms: Sequence[Term]
    source: str
    """Code whose last line turns `position` into a position of `table`."""
    table: Table
    counts: Counter[Any]
    """How many positions each one of `table` stands for."""

    @property
    def cost(self) -> int:
        return sum(term.cost for term in self.terms)

    def words(self) -> str:
        listed = [term.words() for term in self.terms]
        return tr(" together with ".join(listed), spaced("と".join(listed) + "の組" * (len(listed) > 1)))

    def widened(self, candidate: Candidate, question: Question, held_out: set[Any]) -> Candidate:
        """A rule for the smaller table, as a rule for the original positions."""
        meanings = [
            (name, t.words()) for name, t in zip(self.table.names, self.terms, strict=True) if name != t.words()
        ]
        text = candidate.text
        if meanings:
            english = " and ".join(f"{name} is {words}" for name, words in meanings)
            japanese = "、".join(f"{words}を {name} " for name, words in meanings).replace(" 、", "、")
            text = tr(f"{text}, where {english}", spaced(f"{japanese}とおくと、") + text)
        source = self.source + candidate.source.partition("\n")[2]
        tested = sum(self.counts[key] for key in held_out) if candidate.held_out is None else candidate.held_out
        kind = "recurrence" if candidate.kind == "recurrence" else "formula"
        return replace(candidate, kind=kind, text=text, source=source, question=question, held_out=tested)


def _names(terms: Sequence[Term], shape: Shape) -> list[str]:
    variables = {part.variable: part.name for part in shape.parts}
    spare = (letter for letter in "pqrstuvwxyz" if letter not in variables.values())
    return [variables.get(term.code()) or next(spare) for term in terms]


def summarise(workbench: Workbench, question: Question, pool: list[Any]) -> Summary | None:
    """The smaller table, if some terms decide the value on so many positions that it is no luck."""
    shape, values = workbench.shape, [question.values[position] for position in pool]
    for terms in islice(deciding_sets(workbench.terms, workbench.values(question)), MAX_CHECKED):
        lines = [*shape.unpacking(), f"position = {', '.join(term.code() for term in terms)}"]
        key_of = compiled(function_source([*lines, "return position"]), shape.own_functions)
        smaller: dict[Any, Any] = {}
        keys, repeated = Counter[Any](), []
        for position, value in zip(pool, values, strict=True):
            key = key_of(position)
            if key is None or smaller.setdefault(key, value) != value:
                break
            keys[key] += 1
            if keys[key] > 1:
                repeated.append(value)
        else:
            if bits_in(repeated) >= BITS_FOR_ANY_RULE + BITS_PER_COST * sum(term.cost for term in terms):
                originals = {key: question.originals.get(value, value) for key, value in smaller.items()}
                table = tabulate(originals.__getitem__, sorted(smaller), names=_names(terms, shape), plain=True)
                table.names = table.names[: len(terms)]
                return Summary(terms, function_source(lines), table, keys)
    return None

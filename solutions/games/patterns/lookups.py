"""Rules that look the value up: by a residue, by two residues, or by the diagonal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any

from solutions.games.cells import label
from solutions.games.language import tr
from solutions.games.patterns import numbers
from solutions.games.patterns.candidate import BITS_FOR_ANY_RULE, Candidate
from solutions.games.patterns.claims import AMONG, EQUAL, Members
from solutions.games.patterns.evidence import Evidence, bits_in, surprise
from solutions.games.patterns.features import Shape
from solutions.games.patterns.formula import Constant, Formula, spaced
from solutions.games.patterns.question import Question
from solutions.games.patterns.source import function_source
from solutions.games.patterns.terms import Term, apply

MAX_MODULUS = 24
MAX_MODULUS_OF_TWO = 8
LONGEST_QUOTED = 16


def _determined(keys: Iterable[Any], values: Iterable[Any]) -> dict[Any, Any] | None:
    """The value that goes with each key, unless some key has two."""
    seen: dict[Any, Any] = {}
    fits = all(seen.setdefault(key, value) == value for key, value in zip(keys, values, strict=True))
    return dict(sorted(seen.items())) if fits else None


def _is_evidence(values: list[Any], quoted: Iterable[object]) -> bool:
    """Whether it predicts enough beyond the values that it merely quotes."""
    bits = surprise(values)
    return bits_in(values) - sum(bits[value] for value in quoted) >= BITS_FOR_ANY_RULE


def _source(shape: Shape, key: str, cases: dict[Any, Any]) -> str:
    return function_source([*shape.unpacking(), f"values = {cases!r}", f"return values.get({key})"])


def residues(shape: Shape, evidence: Evidence, question: Question) -> Iterator[Candidate]:
    """A residue of a coordinate, of the sum or of the difference decides the value; or one of each coordinate does."""
    if not shape.only_numbers:
        return
    variables = shape.variables(evidence.pool)
    keys: list[Sequence[Term]] = [[term] for term in variables]
    if len(variables) == 2:
        keys += [[apply(form, *variables)] for form in (numbers.PLUS, numbers.MINUS)]
    if 2 <= len(variables) <= 3:
        keys.append(variables)
    values = [question.values[position] for position in evidence.pool]
    for terms in keys:
        if found := _moduli(terms, values):
            moduli, cases = found
            parts = [Term(numbers.modulo(m), (term,), 0) for term, m in zip(terms, moduli, strict=True)]
            name = ", ".join(part.words() for part in parts)
            name, key = f"({name})" if parts[1:] else name, f"({', '.join(part.code() for part in parts)})"
            cases = cases if parts[1:] else {residue: value for (residue,), value in cases.items()}
            text = tr(f"{name} decides the value", spaced(f"値は{name}で決まる"))
            if question.about == "winner" and not parts[1:]:
                losing = Members(residue for residue, wins in cases.items() if not wins)
                claim = Term(AMONG, (parts[0], losing), 0) if losing[1:] else Term(EQUAL, (parts[0], losing[0]), 0)
                text = Formula(((claim, Constant(False)), (None, Constant(True)))).words(question)
            elif len(cases) <= LONGEST_QUOTED:
                listed = ", ".join(f"{k} → {label(question.originals.get(v, v))}" for k, v in cases.items())
                text += tr(f": {listed}", f"：{listed}")
            yield Candidate("residue", text, _source(shape, key, cases), 5 + len(cases), question, held_out=0)
            return


def _moduli(terms: Sequence[Term], values: list[Any]) -> tuple[tuple[int, ...], dict[Any, Any]] | None:
    lines = _determined(zip(*(term.column for term in terms), strict=True), values)
    most = MAX_MODULUS if len(terms) == 1 else MAX_MODULUS_OF_TWO
    # Each residue must come round three times, as a period must.
    ranges = [range(2, min(most, len(set(term.column)) // 3) + 1) for term in terms]
    for moduli in product(*ranges) if lines else ():
        assert lines
        if cases := _determined((tuple(map(int.__mod__, line, moduli)) for line in lines), lines.values()):
            seen = Counter(tuple(map(int.__mod__, line, moduli)) for line in lines)
            return (moduli, cases) if min(seen.values()) >= 3 and _is_evidence(values, cases.values()) else None
    return None


def diagonals(shape: Shape, question: Question) -> Iterator[Candidate]:
    """The value depends only on x − y, or only on x + y. Such a rule is silent on a diagonal that it has not seen."""
    if not shape.only_numbers or len(shape.parts) != 2:
        return
    variables, values = shape.variables(list(question.values)), list(question.values.values())
    for form, line in ((numbers.MINUS, tr("diagonal", "対角線")), (numbers.PLUS, tr("antidiagonal", "反対角線"))):
        key = apply(form, *variables)
        if (cases := _determined(key.column, values)) and _is_evidence(values, cases.values()):
            text = tr(
                f"Each {line} is constant: the value depends only on {key.words()}",
                f"各{line}上で値が一定：値は {key.words()} だけで決まる",
            )
            yield Candidate("diagonals", text, _source(shape, key.code(), cases), float("inf"), question, held_out=0)

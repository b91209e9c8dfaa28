"""What is still worth saying about a table that has no exact rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import log2
from typing import Any

from solutions.games.language import tr
from solutions.games.patterns.claims import AND, OR, join, negate
from solutions.games.patterns.conditions import partition
from solutions.games.patterns.formula import Constant, Formula, spaced
from solutions.games.patterns.question import Question
from solutions.games.patterns.terms import Term
from solutions.games.patterns.workbench import Workbench

MAX_FEATURES = 3
LEAST_SHARE = 0.1


def near_formulas(workbench: Workbench, question: Question) -> Iterator[Formula]:
    """The plain formulas that are wrong least often in the sample. A unit of cost weighs as much as a mistake."""
    values, conditions = workbench.values(question), workbench.conditions
    classes = partition(values)
    if len(classes) != 2:
        fits = [(mask, piece) for mask, piece in workbench.fits(question) if isinstance(piece, Term)]
        fits.sort(key=lambda fit: fit[1].cost - fit[0].bit_count())
        yield from (Formula(((None, piece),)) for _, piece in fits[:2])
        return
    (first, yes), (second, no) = classes.items()

    def badness(fit: tuple[int, Term]) -> int:
        return (fit[0] ^ yes).bit_count() + 2 * fit[1].cost

    singles = [
        (mask, claim) if (mask ^ yes).bit_count() < (mask ^ no).bit_count() else (mask ^ (yes | no), negate(claim))
        for mask, claim in zip(conditions.masks[:2000], conditions.claims, strict=False)
    ]
    singles.sort(key=badness)
    doubles = [
        fit
        for (a, one), (b, other) in combinations(singles[:40], 2)
        for fit in ((a & b, join(AND, one, other)), (a | b, join(OR, one, other)))
    ]
    for _, condition in sorted([*singles[:2], *sorted(doubles, key=badness)[:1]], key=badness):
        yield Formula(((condition, Constant(first)), (None, Constant(second))))


def _bits(column: Sequence[Any]) -> float:
    return sum(count * log2(len(column) / count) for count in Counter(column).values())


def telling_features(workbench: Workbench, question: Question) -> list[tuple[str, float]]:
    """The terms that leave least doubt about the value, with the share of the doubt that each removes."""
    values = workbench.values(question)
    doubt, kinds = _bits(values), len(set(values))
    scored = []
    for term in workbench.terms[:400] if doubt else ():
        shared = doubt + _bits(term.column) - _bits(list(zip(term.column, values, strict=True)))
        # A term with many values tells positions apart by luck, which is about this much.
        luck = (len(set(term.column)) - 1) * min(kinds - 1, 3)
        scored.append((round((shared - luck) / doubt, 6), term))  # Rounded, so that ties are ties everywhere.
    chosen: list[tuple[float, Term]] = []
    for share, term in sorted(scored, key=lambda entry: entry[1].cost / 50 - entry[0]):
        if (
            share >= LEAST_SHARE
            and len(chosen) < MAX_FEATURES
            and all(term.sources != other.sources for _, other in chosen)
        ):
            chosen.append((share, term))
    return [
        (tr(term.words(), spaced(term.words())), share) for share, term in sorted(chosen, key=lambda entry: -entry[0])
    ]

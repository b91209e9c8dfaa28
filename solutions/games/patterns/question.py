"""What a rule must predict: the winner, a number or a label."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from solutions.games.cells import as_outcome, outcome_word
from solutions.games.solver import Outcome


@dataclass
class Question:
    """`values` are bools, integers or strings, which a pasted function can return without importing anything."""

    about: Literal["winner", "number", "label"]
    values: Mapping[Any, Any]
    originals: Mapping[str, object] = field(default_factory=dict)
    """For a label, the table's value that it stands for."""

    def words(self, value: object) -> str:
        original = self.originals.get(value, value) if isinstance(value, str) else value
        return outcome_word(outcome) if (outcome := as_outcome(original)) else str(original)

    def decoding(self, predict: Callable[[Any], Any]) -> Callable[[Any], object]:
        return (lambda position: self.originals.get(predict(position))) if self.originals else predict


def questions(known: Mapping[Any, Any], plain: bool) -> list[Question]:
    """The values themselves; and for Grundy numbers also the winner, who may be easier to tell."""
    kinds = set(map(type, known.values()))
    distinct = dict.fromkeys(known.values())
    if kinds <= {bool, Outcome} and Outcome.DRAW not in distinct:
        return [Question("winner", {p: value is True or value is Outcome.WIN for p, value in known.items()})]
    if kinds == {int}:
        found = [Question("number", known)]
        if not plain and min(distinct) == 0 and len(distinct) > 2:
            found.append(Question("winner", {p: value != 0 for p, value in known.items()}))
        return found
    labels = {value: value.value if isinstance(value, Outcome) else str(value) for value in distinct}
    if len(set(labels.values())) < len(labels):
        labels = {value: f"{label} #{i}" for i, (value, label) in enumerate(labels.items(), 1)}
    originals = {label: value for value, label in labels.items()}
    return [Question("label", {p: labels[value] for p, value in known.items()}, originals)]

"""How one value of a table is written and coloured."""

from solutions.games.drawing import Colour
from solutions.games.language import tr
from solutions.games.solver import Outcome

FILLS: dict[Outcome, Colour] = {Outcome.WIN: "win", Outcome.LOSS: "lose", Outcome.DRAW: "draw"}
LETTERS = {Outcome.WIN: ("W", "勝"), Outcome.LOSS: ("L", "負"), Outcome.DRAW: ("D", "分")}
WORDS = {Outcome.WIN: ("win", "勝ち"), Outcome.LOSS: ("loss", "負け"), Outcome.DRAW: ("draw", "引き分け")}


def as_outcome(value: object) -> Outcome | None:
    """The outcome that a bool or an `Outcome` stands for."""
    if isinstance(value, bool):
        return Outcome.WIN if value else Outcome.LOSS
    return value if isinstance(value, Outcome) else None


def label(value: object) -> str:
    if outcome := as_outcome(value):
        return tr(*LETTERS[outcome])
    return "–" if value is None else str(value)


def outcome_word(outcome: Outcome) -> str:
    return tr(*WORDS[outcome])


def fill(value: object, plain: bool) -> Colour:
    if outcome := as_outcome(value):
        return FILLS[outcome]
    return "lose" if value == 0 and not plain else "paper"

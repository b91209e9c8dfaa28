"""`Game`: the value of a partisan game, with the operators of a number."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, TypeAlias

from solutions.games.budget import GameError, brief
from solutions.games.language import tr
from solutions.games.values import arithmetic, thermography
from solutions.games.values.canonical import canonical
from solutions.games.values.dyadic import is_dyadic, number_options
from solutions.games.values.effort import limited
from solutions.games.values.forms import ZERO, Form, exact, leaf, options_of
from solutions.games.values.order import at_least
from solutions.games.values.parsing import read
from solutions.games.values.printing import write
from solutions.games.values.tokens import not_dyadic

Value: TypeAlias = "Game | int | Fraction | float"
Relation = Literal["<", "=", ">", "||"]
Outcome = Literal["L", "R", "N", "P"]
_OUTCOMES: dict[Relation, Outcome] = {">": "L", "<": "R", "||": "N", "=": "P"}


class Game:
    """The value of a finite game in which the player who cannot move loses, in canonical form.

    `Game([3], [-1])` is {3 | -1}: Left can move to 3, and Right to -1. Games add, subtract, compare and hash, with each
    other and with numbers; `n * game` is the sum of n copies. All of it is exact. An operation that would take more
    than two million steps raises `GameError`.

    Args:
        left: The games or numbers that Left can move to.
        right: Those that Right can move to.
    """

    __slots__ = ("_form",)

    def __init__(self, left: Iterable[Value] = (), right: Iterable[Value] = ()) -> None:
        lefts, rights = _forms(left), _forms(right)
        with limited():
            self._form = canonical(lefts, rights)

    @property
    def left(self) -> tuple["Game", ...]:
        """Left's options in the canonical form."""
        return self._options(0)

    @property
    def right(self) -> tuple["Game", ...]:
        """Right's options in the canonical form."""
        return self._options(1)

    @limited()
    def _options(self, side: int) -> tuple["Game", ...]:
        number = self._form.number
        forms = options_of(self._form)[side] if number is None else map(leaf, number_options(number)[side])
        return tuple(sorted(map(wrap, forms), key=lambda option: (option.stops, len(repr(option)), repr(option))))

    @property
    def outcome(self) -> Outcome:
        """Who wins: "L" (Left) or "R" (Right) whoever starts, "N" the player who starts, "P" the other one."""
        return _OUTCOMES[self.compare(wrap(ZERO))]

    @property
    def is_number(self) -> bool:
        """Whether the game equals a number. If it does, `mean` is that number."""
        return self._form.number is not None

    @property
    def stops(self) -> tuple[Fraction, Fraction]:
        """The number that best play reaches when Left starts, and when Right starts."""
        return Fraction(exact(self._form.left_stop)), Fraction(exact(self._form.right_stop))

    @property
    def mean(self) -> Fraction:
        """What one copy is worth in a sum of many copies."""
        with limited():
            return thermography.mean(self._form)

    @property
    def temperature(self) -> Fraction:
        """The tax at which moving first is no longer worth anything. A number m/2ᵏ in lowest terms has -1/2ᵏ."""
        with limited():
            return thermography.temperature(self._form)

    @property
    def thermograph(self) -> thermography.Thermograph:
        """The stops under every tax, as exact corners that show as a figure."""
        with limited():
            return thermography.thermograph(self._form)

    def cooled(self, t: "Value | str") -> "Game":
        """The game with a tax of `t` ≥ 0 on every move. Strictly above the temperature, that is the mean."""
        tax = _form(parse(t) if isinstance(t, str) else t).number
        if tax is None:
            raise GameError(tr("The tax t must be a number.", "税 t は数にしてください。"))
        with limited():
            return wrap(thermography.cool(self._form, tax))

    def compare(self, other: Value) -> Relation:
        """One of "<", "=", ">" and "||". The last is "confused": whoever starts wins the difference."""
        g, h = self._form, _form(other)
        with limited():
            return "=" if g is h else ">" if at_least(g, h) else "<" if at_least(h, g) else "||"

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return self._form is other._form
        return self._form.number == other if isinstance(other, int | Fraction | float) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._form if self._form.number is None else self._form.number)

    def __bool__(self) -> bool:
        return self._form is not ZERO

    def __lt__(self, other: Value) -> bool:
        return self.compare(other) == "<"

    def __le__(self, other: Value) -> bool:
        return self.compare(other) in ("<", "=")

    def __gt__(self, other: Value) -> bool:
        return self.compare(other) == ">"

    def __ge__(self, other: Value) -> bool:
        return self.compare(other) in (">", "=")

    def __add__(self, other: Value) -> "Game":
        with limited():
            return wrap(arithmetic.add(self._form, _form(other)))

    __radd__ = __add__

    def __neg__(self) -> "Game":
        with limited():
            return wrap(arithmetic.negate(self._form))

    def __sub__(self, other: Value) -> "Game":
        return self + -wrap(_form(other))

    def __rsub__(self, other: Value) -> "Game":
        return -self + other

    def __mul__(self, count: int) -> "Game":
        if not isinstance(count, int):
            return NotImplemented
        with limited():
            return wrap(arithmetic.multiply(count, self._form))

    __rmul__ = __mul__

    def __str__(self) -> str:
        with limited():
            return write(self._form)

    def __repr__(self) -> str:
        try:
            return str(self)
        except GameError:
            return tr("<a game too long to print>", "<長すぎて表示できないゲーム>")

    # A copied form would be a second object for one value, and so unequal to it.
    def __reduce__(self) -> tuple[object, tuple[str]]:
        return parse, (str(self),)

    def __deepcopy__(self, memo: object = None) -> "Game":
        return self

    __copy__ = __deepcopy__


def parse(text: str) -> Game:
    """Read a game as people type it and books print it.

    | Kind | Examples |
    |---|---|
    | Numbers | `3`, `-3/4`, `0.75`, `1½` |
    | Stars and ups | `*`, `*6`, `1/2*`, `^` or `↑`, `v` or `↓`, `⇑`, `4·↑`; `-1↑` is -1 + ↑ |
    | Options | `{0,*\\|0}`, `{3\\|{1\\|-2}}`, or with the longest bar dividing first, `{3\\|\\|1\\|-2}` |
    | Switches | `±2` or `+-2`, `1±2`, `±(0,*)` |
    | Sums | `{3\\|1} - (2 + *)`, `3·{1\\|0}` |

    Full-width characters and the Unicode minus work too. The text may have 100,000 characters, brackets 200 deep and
    numbers of 4,000 digits.

    Raises:
        ParseError: The text is no game. The message points at the place.
    """
    if not isinstance(text, str):
        raise TypeError(tr('parse takes text, such as "{1|0}".', 'parse には "{1|0}" のような文字列を渡してください。'))
    with limited():
        return wrap(read(text))


def wrap(form: Form) -> Game:
    game = Game.__new__(Game)
    game._form = form
    return game


def _form(value: Value) -> Form:
    if isinstance(value, Game):
        return value._form
    if not isinstance(value, int | Fraction | float):
        en = f"{brief(value)} is neither a game nor a number. Use parse to read text."
        raise TypeError(tr(en, f"{brief(value)} はゲームでも数でもありません。文字列は parse で読んでください。"))
    # A float counts as the decimal that it prints as: 0.1 is 1/10, not the nearest binary fraction.
    if isinstance(value, float) and not (math.isfinite(value) and Fraction(repr(value)) == value):
        raise GameError(f"{value}: {not_dyadic()}")
    number = Fraction(value) if isinstance(value, float) else value
    if not is_dyadic(number):
        raise GameError(f"{brief(value)}: {not_dyadic()}")
    with limited():
        return leaf(number)


def _forms(options: Iterable[Value]) -> list[Form]:
    if not isinstance(options, Iterable):
        en = "Give each player's options as a list, as in Game([1], [0])."
        raise TypeError(tr(en, "選択肢は Game([1], [0]) のようにリストで渡してください。"))
    return [_form(option) for option in options]

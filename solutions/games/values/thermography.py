"""Thermographs and cooling: what becomes of a game when every move is taxed by t."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import pairwise

from solutions.games.budget import GameError
from solutions.games.drawing import Figure
from solutions.games.language import tr
from solutions.games.values.arithmetic import add, branch_options
from solutions.games.values.canonical import canonical
from solutions.games.values.dyadic import Number
from solutions.games.values.effort import after_heavy_work, spend
from solutions.games.values.forms import NO_MOVES, Form, Options, bottom_up, leaf
from solutions.games.values.thermograph_figure import draw_thermograph

Wall = tuple[tuple[Fraction, Fraction], ...]
"""Corners (t, score), from t = 0 upward. Above the last corner a wall is vertical."""


@dataclass(frozen=True, repr=False)
class Thermograph:
    """The stops of a game under every tax t ≥ 0. It shows as a figure in a notebook or a page.

    Attributes:
        left: The corners `(t, score)` of the left wall (Left starts), from t = 0 up to the foot of the mast.
        right: The same for the right wall (Right starts).
    """

    left: Wall
    right: Wall

    def at(self, t: int | Fraction) -> tuple[Fraction, Fraction]:
        """The scores under a tax of `t`, when Left starts and when Right starts."""
        tax = checked_tax(t)
        return _score(self.left, tax), _score(self.right, tax)

    def figure(self) -> Figure:
        """The drawing, with larger scores to the left as is the custom."""
        return draw_thermograph(self.left, self.right)

    def svg(self) -> str:
        """The drawing as SVG text."""
        return self.figure().svg()

    _repr_html_ = svg

    def __repr__(self) -> str:
        return self.figure().description


def checked_tax(t: Number) -> Fraction:
    if t < 0:
        raise GameError(tr("The tax t must be 0 or more.", "税 t は 0 以上にしてください。"))
    return Fraction(t)


_thermographs: dict[Form, Thermograph] = {}
after_heavy_work.append(_thermographs.clear)


def thermograph(g: Form) -> Thermograph:
    return bottom_up(g, _thermographs, branch_options, _thermograph_from_options)


def _thermograph_from_options(g: Form, lefts: list[Thermograph], rights: list[Thermograph]) -> Thermograph:
    if g.leaf:
        mast = ((Fraction(0), Fraction(g.leaf[0])),)
        return Thermograph(mast, mast)
    # After Left's move it is Right's turn, so Left picks among right walls, and Right among left walls.
    left = reduce(lambda a, b: _envelope(a, b, max), [option.right for option in lefts])
    right = reduce(lambda a, b: _envelope(a, b, min), [option.left for option in rights])
    taxes = _taxes(left, right)
    gaps = [(t, _score(left, t) - t - (_score(right, t) + t)) for t in taxes]
    last_tax, last_gap = gaps[-1]
    if gaps[0][1] == 0:
        meeting = gaps[0][0]
    elif last_gap > 0:
        meeting = last_tax + last_gap / 2
    else:
        meeting = next(_zero(below, above) for below, above in pairwise(gaps) if above[1] <= 0)
    taxes = [t for t in taxes if t < meeting] + [meeting]
    return Thermograph(
        _corners([(t, _score(left, t) - t) for t in taxes]), _corners([(t, _score(right, t) + t) for t in taxes])
    )


def _score(wall: Wall, t: Fraction) -> Fraction:
    above = bisect_right(wall, t, key=lambda corner: corner[0])
    start, score = wall[above - 1]
    if above == len(wall) or wall[above][1] == score:
        return score
    return score + (t - start) if wall[above][1] > score else score - (t - start)


def _taxes(a: Wall, b: Wall) -> list[Fraction]:
    """Where either wall has a corner."""
    spend(20 * (len(a) + len(b)))
    return sorted({t for t, _ in a + b})


def _zero(below: tuple[Fraction, Fraction], above: tuple[Fraction, Fraction]) -> Fraction:
    """The t at which the line through two points (t, y) has y = 0."""
    return below[0] + (above[0] - below[0]) * below[1] / (below[1] - above[1])


def _envelope(a: Wall, b: Wall, best: Callable[[Fraction, Fraction], Fraction]) -> Wall:
    taxes = _taxes(a, b)
    gaps = [(t, _score(a, t) - _score(b, t)) for t in taxes]
    taxes += [_zero(below, above) for below, above in pairwise(gaps) if below[1] * above[1] < 0]
    return _corners([(t, best(_score(a, t), _score(b, t))) for t in sorted(taxes)])


def _corners(points: list[tuple[Fraction, Fraction]]) -> Wall:
    """Drop the points at which a wall does not bend. A wall is either vertical or at 45 degrees."""
    vertical = [below[1] == above[1] for below, above in pairwise(points)]
    bends = [point for point, (before, after) in zip(points[1:], pairwise(vertical), strict=False) if before != after]
    return (points[0], *bends, points[-1]) if vertical else (points[0],)


def temperature(g: Form) -> Fraction:
    """The tax at which the walls meet; by convention -1/2^k for a number m/2^k."""
    return thermograph(g).left[-1][0] if g.number is None else Fraction(-1, g.number.denominator)


def mean(g: Form) -> Fraction:
    """The score at the mast."""
    return thermograph(g).left[-1][1]


def cool(g: Form, t: Number) -> Form:
    """The game with a tax of t on every move. It freezes to its mean once t is strictly above its temperature."""
    if checked_tax(t) == 0:
        return g
    tax, refund = leaf(-t), leaf(t)

    def options(form: Form) -> Options:
        return (NO_MOVES, NO_MOVES) if t > temperature(form) else branch_options(form)

    def cooled(form: Form, left: list[Form], right: list[Form]) -> Form:
        if t > temperature(form):
            return leaf(mean(form))
        return canonical([add(option, tax) for option in left], [add(option, refund) for option in right])

    return bottom_up(g, {}, options, cooled)
